import { existsSync, readFileSync, renameSync } from 'node:fs'
import { join, parse } from 'node:path'
import { writeWhole } from '#db/write-whole'
import { stampOf } from './names'

/** Puts a backup in a file's place. What was there is first copied beside it, and that copy's path is returned. */
export const putInPlace = (backup: string, file: string): string | null => {
  const bytes = readFileSync(backup)
  const { dir, name } = parse(file)
  const aside = join(dir, `${name} (set aside ${stampOf(Date.now())}).saga`)
  const isThere = existsSync(file)
  if (isThere) writeWhole(aside, readFileSync(file))
  // After a crash this holds the rest of the old file, and SQLite would play it into the new one.
  if (existsSync(`${file}-journal`)) renameSync(`${file}-journal`, `${aside}-journal`)
  writeWhole(file, bytes)
  return isThere ? aside : null
}
