import { z } from 'zod'
import { Seed } from '../dice'
import { Name } from '../fields'
import { type Season, YearOpens } from '../season'
import { app, command } from './spec'

export const Edition = z.literal([5, 4, 3])
export type Edition = z.infer<typeof Edition>

export interface SagaStatus {
  path: string
  name: string
  subtitle: string
  edition: Edition
  yearOpens: YearOpens
  start: Season
  /** The first season that has not been closed. */
  current: Season
  undo: string | null
  redo: string | null
  /** Changes whenever the saga does, whoever wrote. */
  revision: number
  /** Its file or folder cannot be written to, so every change is refused. */
  readOnly: boolean
  /** Whether `saga.notices` has something to tell. */
  notices: boolean
  /** In a turn file: whose it is. */
  player?: string
}

/** What happened beside the GM's own actions. */
export interface Notices {
  warnings: string[]
  /** A file that could not be opened, or was lost while it was open. */
  trouble: { path: string; message: string; damaged: boolean; hasBackup: boolean } | null
  /** Those of the warnings that stay in view until she dismisses them: the file is not what it was. */
  lasting: string[]
}

export interface Folder {
  path: string
  parent: string | null
  separator: string
  folders: string[]
  sagas: string[]
}

export const Path = z.string().min(1).max(4096)
const nothing = z.object({})

export const session = {
  'saga.status': app<SagaStatus | null>()(nothing),
  /** Each notice is given once. */
  'saga.notices': app<Notices>()(nothing),
  'saga.create': app<SagaStatus>()(
    z.object({
      path: Path,
      name: Name,
      subtitle: z.string().trim().max(200).default(''),
      edition: Edition.default(5),
      yearOpens: YearOpens.default('spring'),
      /** As typed, since a season's number depends on when the year opens. */
      start: z.string().max(100).default('Spring 1220'),
      rules: z.array(Name).max(200).default([]),
    }),
  ),
  /** Without a path, the sample gets a file in the app's own folder. */
  'saga.sample': app<SagaStatus>()(
    z.object({
      path: Path.optional(),
      /** One of `saga.samples`, in place of the large one. It has a size and dice of its own. */
      sample: Name.optional(),
      characters: z.int().min(1).max(500).optional(),
      years: z.int().min(1).max(500).optional(),
      seed: Seed.optional(),
    }),
  ),
  /** The small samples, each played under an older edition and a pack of house rules. */
  'saga.samples': app<{ id: string; name: string; subtitle: string; played: string }[]>()(nothing),
  'saga.open': app<SagaStatus>()(z.object({ path: Path })),
  'saga.close': app()(nothing),
  'saga.undo': app<{ label: string }>()(nothing),
  'saga.redo': app<{ label: string }>()(nothing),
  'saga.rename': command()(z.object({ name: Name, subtitle: z.string().trim().max(200).default('') })),
  'files.recent': app<{ path: string; name: string }[]>()(nothing),
  'files.browse': app<Folder>()(z.object({ path: Path.optional() })),
}
