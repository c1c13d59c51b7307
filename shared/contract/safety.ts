import { z } from 'zod'
import { Path, type SagaStatus } from './session'
import { app } from './spec'

/** Why a backup was made, as its file's name and the screen say it. */
export const OCCASIONS = {
  opening: 'On opening',
  working: 'While working',
  'year-end': 'Before a year’s end',
  import: 'Before an import',
  upgrade: 'Before an upgrade',
  replaced: 'Before another version took its place',
  closing: 'On closing',
  asked: 'You asked for it',
} as const
export type Occasion = keyof typeof OCCASIONS

export interface Backup {
  path: string
  /** Milliseconds since 1970. */
  savedAt: number
  occasion: Occasion
  /** The game date that the saga had reached. */
  season: string
  /** Why it cannot be restored, if it cannot. */
  fault: string | null
  /** How far it falls short of the last that is known of the saga, in words. */
  missing: string
}

/** The backups of one saga, wherever its file has lain, the newest first. */
export interface BackupSeries {
  id: string
  /** The saga file's name, without its ending. */
  name: string
  /** The backup folder that they lie in. */
  folder: string
  /** Where the saga is kept, if that is on this computer. */
  original: string | null
  /** The last that is known of the saga. */
  latest: { changedAt: number; season: string } | null
  backups: Backup[]
}

export const safety = {
  'backups.folder': app<{ path: string; chosen: boolean; present: boolean }>()(z.object({})),
  /** For every saga on this computer. With null, the app's own folder. */
  'backups.setFolder': app()(z.object({ path: Path.nullable() })),
  'backups.make': app()(z.object({})),
  /** The backups of a saga's file, those in a folder, or with neither all that this computer has. */
  'backups.list': app<BackupSeries[]>()(z.object({ file: Path.optional(), folder: Path.optional() })),
  /** Copies a backup to `to` and opens it. A file that is there is first set aside. */
  'backups.restore': app<{ status: SagaStatus; setAside: string | null }>()(
    z.object({ backup: Path, to: Path }),
  ),
}
