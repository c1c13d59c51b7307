import { join } from 'node:path'
import { z } from 'zod'
import type { Connection } from '#db/sqlite'
import { Season, YearOpens } from '#shared/season'
import { counted } from '#shared/words'
import { keepNote, readNote } from '../notes'

/** How far a saga has got. */
const Reach = z.object({ name: z.string().optional(), current: Season, opens: YearOpens, entries: z.int() })
export type Reach = z.infer<typeof Reach>

export const reachOf = (client: Connection): Reach =>
  Reach.parse(
    client
      .prepare(
        'SELECT name, current, year_opens AS opens, (SELECT count(*) FROM entries) AS entries FROM saga',
      )
      .get(),
  )

/** Kept beside the backups after every action, so that they can say what they lack when the saga is gone. */
const Latest = Reach.extend({ changedAt: z.number(), file: z.string() })
export type Latest = z.infer<typeof Latest>

export const noteLatest = (folder: string, latest: Latest): void =>
  keepNote(join(folder, 'latest.json'), latest)

export const latestIn = (folders: string[]): Latest | undefined =>
  folders
    .flatMap((folder) => readNote(join(folder, 'latest.json'), Latest) ?? [])
    .sort((a, b) => b.changedAt - a.changedAt)[0]

const amount = (seasons: number, entries: number): string =>
  [
    ...(seasons > 0 ? [counted(seasons, 'season')] : []),
    ...(entries > 0 ? [counted(entries, 'entry', 'entries')] : []),
  ].join(' and ')

/** What a backup lacks, in words. After the saga has gone back, it may have more. */
export const shortfall = (copy: Reach & { savedAt: number }, latest: Latest | undefined): string => {
  if (!latest) return 'Whatever was entered later'
  const [seasons, entries] = [latest.current - copy.current, latest.entries - copy.entries]
  const ahead = amount(-seasons, -entries)
  return (
    amount(seasons, entries) ||
    (ahead && `It is ${ahead} ahead`) ||
    (copy.savedAt >= latest.changedAt ? 'Nothing' : 'Some later changes')
  )
}
