import { z } from 'zod'
import * as tables from '#db/schema'
import type { Connection } from '#db/sqlite'
import type { Tables } from '#db/tables'
import { drizzle } from 'drizzle-orm/better-sqlite3'
import type { Archive } from '../archive-schema'
import { toFormat2 } from './format-2'

const NOTES = 'upgrade'

/** What the last upgrade had to say. It stays on the Overview until the past has been mended. */
export const upgradeNotes = (store: Tables): string[] =>
  z.array(z.string()).safeParse(store.draft(NOTES)).data ?? []

export const keepUpgradeNotes = (store: Tables, notes: readonly string[]): void =>
  store.keepDraft(NOTES, notes)

/** Converts what a file of an older format stores as JSON, once its tables are up to date. */
export const convertRows = (client: Connection, format: number): string[] => {
  const db = drizzle({ client })
  const saga = db.select().from(tables.saga).get()
  if (format >= 2 || !saga) return []
  const bodies = new Map(
    db
      .select()
      .from(tables.entryBodies)
      .all()
      .map((body) => [body.id, body]),
  )
  const { id, ...info } = saga
  const archive = {
    saga: info,
    profiles: db.select().from(tables.profiles).all(),
    undated: db.select().from(tables.undated).all(),
    entries: db
      .select()
      .from(tables.entries)
      .all()
      .map((head) => ({ ...head, ...bodies.get(head.id) })),
    plans: db.select().from(tables.plans).all(),
    routines: db.select().from(tables.routines).all(),
  } as Archive
  const notes = toFormat2(archive)
  const rows = { ...archive, saga: [{ id, ...archive.saga }], entryBodies: archive.entries }
  client.transaction(() => {
    for (const [name, table] of Object.entries(tables.SAGA_TABLES)) {
      const all = rows[name as keyof typeof rows]
      db.delete(table).run()
      for (let from = 0; from < all.length; from += 500)
        db.insert(table)
          .values(all.slice(from, from + 500) as never[])
          .run()
    }
    if (notes.length) db.insert(tables.drafts).values({ id: NOTES, draft: notes }).run()
  })()
  return notes
}
