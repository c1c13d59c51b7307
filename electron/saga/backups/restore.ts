import { existsSync, readFileSync } from 'node:fs'
import { join, parse } from 'node:path'
import { journalOf } from '#db/crash-journal'
import { renamePatiently, writeWhole } from '#db/write-whole'
import { stampOf } from './names'

/** A name beside a file, for what has to make way. */
export const asideOf = (file: string, ending: string): string => {
  const { dir, name } = parse(file)
  return join(dir, `${name} (set aside ${stampOf(Date.now())}).${ending}`)
}

/** Puts a backup in a file's place. What was there is first copied beside it, and that copy's path is returned. */
export const putInPlace = (backup: string, file: string): string | null => {
  const bytes = readFileSync(backup)
  const aside = asideOf(file, 'saga')
  const isThere = existsSync(file)
  if (isThere) writeWhole(aside, readFileSync(file))
  // After a crash this holds the rest of the old file, and SQLite would play it into the new one.
  const journals = [journalOf(file), `${aside}-journal`] as const
  const hasJournal = existsSync(journals[0])
  if (hasJournal) renamePatiently(...journals)
  try {
    writeWhole(file, bytes)
  } catch (error) {
    if (hasJournal) renamePatiently(journals[1], journals[0])
    throw error
  }
  return isThere ? aside : null
}
