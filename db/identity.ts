import type { saves } from './schema'
import type { Connection } from './sqlite'

/** Which saga a file holds, and which version of it. */

export type Save = typeof saves.$inferSelect

export const sagaIdOf = (client: Connection): string =>
  String(client.prepare('SELECT id FROM identity').pluck().get())

/** For a backup from before sagas had ids, which an upgrade would make a stranger to its own saga. */
export const setSagaId = (client: Connection, id: string): void =>
  void client.prepare('UPDATE identity SET id = ?').run(id)

/** Nothing, for a saga that has not been written to since its upgrade. */
export const lastSave = (client: Connection): Save | undefined =>
  client.prepare<[], Save>('SELECT id, mark FROM saves ORDER BY id DESC LIMIT 1').get()

export const isSameSave = (a: Save | undefined, b: Save | undefined): boolean =>
  a?.id === b?.id && a?.mark === b?.mark

/** Whether a saga is the version that this save made, or was played on from it. */
export const hasSave = (client: Connection, save: Save | undefined): boolean =>
  !save || client.prepare('SELECT 1 FROM saves WHERE id = @id AND mark = @mark').get(save) !== undefined
