import { z } from 'zod'
import { plans, profiles, routines, undated } from '#db/schema'
import { SETTING_UP } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { Archive } from './archive-schema'
import { byKey, canonical } from './canonical'
import { parsed } from './parse'
import type { Saga } from './saga'
import { keepUpgradeNotes } from './upgrade/file'
import { toFormat2 } from './upgrade/format-2'

/** The whole saga as JSON, without its Undo history and drafts. */

const FORMAT = 'saga-keeper'
/** Of the export, which need not change when the file's tables do. */
const VERSION = 2

const Header = z.object({ format: z.literal(FORMAT), version: z.int() })

const byId = <Id>(a: { id: Id }, b: { id: Id }): number => (a.id < b.id ? -1 : 1)

/** A row to a line, with keys and rows in a fixed order, so that equal sagas give equal bytes. */
export const archiveOf = ({ info: { id, ...saga }, profiles: people, journal, store }: Saga): string => {
  const lists = {
    profiles: [...people].sort(byKey).map(([id, profile]) => ({ id, ...profile })),
    undated: store.all(undated).sort(byId),
    entries: journal.heads.map((head) => journal.whole(head)),
    plans: store.all(plans).sort(byId),
    routines: store.all(routines).sort(byId),
  }
  const parts = Object.entries(lists).map(
    ([name, rows]) => `"${name}":[\n${rows.map(canonical).join(',\n')}\n]`,
  )
  return `{"format":"${FORMAT}","version":${VERSION},\n"saga":${canonical(saga)},\n${parts.join(',\n')}}\n`
}

export const isArchive = (json: unknown): boolean => Header.safeParse(json).success

/** Fills an empty saga from parsed JSON. Call it inside an action. It answers with what the GM should hear of an upgrade. */
export const restore = (saga: Saga, json: unknown): string[] => {
  const { version } = parsed(Header, json)
  if (version > VERSION)
    throw new Refusal('This export is from a newer Saga Keeper. Update the app to read it.')
  const archive = parsed(Archive, json)
  const ids = [...archive.entries, ...archive.plans].map(({ id }) => id)
  if (new Set(ids).size < ids.length || ids.some((id) => id >= archive.saga.nextId))
    throw new Refusal('This export is damaged: its entries are not numbered one by one.')
  // A new saga may have been given house rules or an aura, which the export's own replace.
  if (saga.journal.heads.some(({ kind }) => !SETTING_UP.includes(kind)))
    throw new Refusal(
      'A whole saga can only be restored into an empty one. Make a new saga, and import it there.',
    )
  const notes = version < 2 ? toFormat2(archive) : []
  saga.journal.remove(saga.journal.heads.map(({ id }) => id))
  saga.update(archive.saga)
  saga.store.put(profiles, archive.profiles)
  saga.forget()
  saga.journal.put(archive.entries)
  saga.store.put(plans, archive.plans)
  saga.store.put(routines, archive.routines)
  saga.store.put(undated, archive.undated)
  saga.forget()
  if (notes.length) keepUpgradeNotes(saga.store, notes)
  return notes
}
