import { z } from 'zod'
import { ARTS } from '../arts'
import { CHARACTERISTIC_NAMES, Kind } from '../character'
import { type Season, YearOpens } from '../season'
import type { Waiting } from '../topics/imports'
import { app, command, query } from './spec'

export const IMPORT_LIMITS = {
  megabytes: 5,
  /** A whole saga's export is far larger than anything typed. */
  sagaMegabytes: 200,
  /** A PDF, a Word file or a zip, whose pictures are not read. */
  documentMegabytes: 25,
  pages: 200,
  lines: 20_000,
  lineLength: 20_000,
  columns: 200,
  statBlocks: 500,
  /** What a workbook may unfold to, and what a folder's files may add up to. */
  unfoldedMegabytes: 50,
  /** In one workbook. Rows and cells are counted up to each sheet's furthest value, empty ones too. */
  sheets: 500,
  workbookRows: 100_000,
  workbookCells: 2_000_000,
  files: 1000,
  nesting: 50,
  /** In one YAML or JSON file, with its aliases written out. */
  values: 250_000,
  years: 500,
} as const

/** How an Affinity's half points were counted, which no hArM file says. */
export const ROUNDINGS = {
  halves: 'Half points are kept (early hArM)',
  even: 'Rounded to even (hArM since 0.1)',
  up: 'Rounded up (the rulebook)',
} as const
export type Rounding = keyof typeof ROUNDINGS

export const TABLE_KINDS = {
  library: 'Books',
  ledger: 'Vis gained and spent',
  stock: 'Vis as counted',
  sources: 'Vis sources',
  roster: 'People',
  log: 'Season log',
} as const
export type TableKind = keyof typeof TABLE_KINDS

const ART_COLUMNS = Object.fromEntries(ARTS.map((art) => [art, art])) as Record<(typeof ARTS)[number], string>

/** What a column may mean. */
export const MEANINGS = {
  title: 'Title',
  author: 'Author',
  kind: 'Kind',
  subject: 'Subject',
  level: 'Level',
  quality: 'Quality',
  stats: 'Level and quality',
  language: 'Language',
  copies: 'Copies',
  shelf: 'Shelf',
  season: 'Season',
  year: 'Year',
  art: 'Art',
  pawns: 'Pawns',
  start: 'At the start',
  in: 'In',
  out: 'Out',
  end: 'At the end',
  direction: 'In or out',
  store: 'Whose',
  name: 'Name',
  role: 'Role',
  house: 'House',
  player: 'Player',
  born: 'Born',
  age: 'Age',
  died: 'Died',
  status: 'Status',
  abilities: 'Abilities',
  traits: 'Virtues and Flaws',
  activity: 'Activity',
  xp: 'Experience',
  ...CHARACTERISTIC_NAMES,
  ...ART_COLUMNS,
  notes: 'Notes',
  secret: 'GM’s notes',
  ignore: 'Leave out',
} as const
export type Meaning = keyof typeof MEANINGS

const keyOf = <Key extends string>(labels: Record<Key, string>): z.ZodEnum<{ [K in Key]: K }> =>
  z.enum(Object.keys(labels) as Key[])

/** The GM's hand on one table or stat block. Rows and columns count from 0. */
export const Correction = z
  .object({
    table: keyOf(TABLE_KINDS),
    meanings: z.record(z.string(), keyOf(MEANINGS)),
    /** By "row:column". */
    cells: z.record(z.string(), z.string().max(IMPORT_LIMITS.lineLength)),
    /** Rows to be kept as notes instead. */
    asNotes: z.array(z.int()),
    name: z.string().trim().max(200),
    kind: Kind,
    /** Brings the sheet of someone who is in the saga already to the stat block's figures. */
    replace: z.boolean(),
    /** The Virtue or Flaw that is meant, by the name that the source gives it. */
    traits: z.record(z.string(), z.string().trim().min(1).max(200)),
    /** For a hArM saga: the season that opens the year, by file. */
    calendars: z.record(z.string(), YearOpens),
    rounding: keyOf(ROUNDINGS),
  })
  .partial()
export type Correction = z.infer<typeof Correction>

/** What to do about a difference from the saga: take it, leave it, or take the row for another thing altogether. */
export const Choice = z.enum(['take', 'leave', 'apart'])
export type Choice = z.infer<typeof Choice>

/** What rows dated after the current season are. */
export const AHEAD = { log: 'A log of what has been played', plans: 'Plans' } as const
export type Ahead = keyof typeof AHEAD

/** What the GM may say that some lines are. */
export const PASSAGE_KINDS = {
  person: 'A stat block',
  ...TABLE_KINDS,
  note: 'A note',
  secret: 'A note for the GM alone',
  ignore: 'To be left out',
} as const
export const Passage = z.object({
  file: z.string().optional(),
  from: z.int().min(1),
  to: z.int().min(1),
  as: keyOf(PASSAGE_KINDS),
})
export type Passage = z.infer<typeof Passage>

const source = {
  name: z.string().max(4096),
  /** By the part's place in the source, from 0. */
  corrections: z.record(z.string(), Correction).optional(),
  /** The GM's answers, by the key of each question. */
  choices: z.record(z.string(), Choice).optional(),
  /** The key of the waiting rows that this takes the place of. */
  mends: z.string().optional(),
  /** All that it holds is kept from the players. */
  secret: z.boolean().optional(),
  passages: z.array(Passage).max(100).optional(),
  /** A covenant's write-up is that of another covenant than the saga's own. */
  neighbour: z.boolean().optional(),
}

/** A file's bytes, or pasted text. */
export const SourceFile = z.union([
  z.object({ ...source, base64: z.string() }),
  z.object({ ...source, text: z.string() }),
])
export type SourceFile = z.infer<typeof SourceFile>

/** The files of a folder are named by their paths. */
export const Source = z.union([
  SourceFile,
  z.object({ ...source, files: z.array(SourceFile).max(IMPORT_LIMITS.files) }),
])
export type Source = z.infer<typeof Source>

/** What comes of a row or a stat block. A `problem` could not be read, and waits to be mended. */
export type Fate = 'new' | 'changed' | 'known' | 'gone' | 'passed' | 'note' | 'problem'

export interface Place {
  line: number
  /** The file or sheet, where a source has several. */
  file?: string
}

/** A place, with the words there or a few lines on that something was read from. */
export interface Pointer extends Place {
  words?: string
}

export type Certainty = 'sure' | 'doubtful' | 'unread'

export interface ReadValue extends Pointer {
  text: string
  certainty: Certainty
}

export interface Remark extends Pointer {
  text: string
  /** It is for the GM alone. */
  secret?: boolean
}

export interface Verdict extends Place {
  fate: Fate
  /** What it was read as, or why it was not. */
  reading: string
  doubts?: string[]
  /** How it differs from what the saga has. */
  differences?: string[]
  question?: { key: string; chosen: Choice; options: { value: Choice; label: string }[] }
}

export interface TableReview {
  type: 'table'
  line: number
  file?: string
  kind: TableKind
  /** Its cells were cut out of running lines. */
  list?: boolean
  columns: { heading: string; meaning: Meaning }[]
  /** The meanings that a column of this kind of table can have. */
  choices: Meaning[]
  /** `unsure` has the cells that are not sure, by column. */
  rows: (Verdict & { cells: string[]; unsure?: Record<number, Certainty> })[]
}

export interface PersonReview extends Verdict {
  type: 'person'
  name: string
  kind: Kind
  /** Someone of this name has a sheet with other figures. */
  differs: boolean
  figures: { label: string; text: string; values: ReadValue[] }[]
  /** The Virtues and Flaws that the catalogue does not know, and that so have no effect. */
  unknown: { name: string; likely: string[] }[]
  /** Casting and combat totals that our rules work out otherwise. */
  totals: { name: string; printed: number; ours: number }[]
  notes: string
  /** What goes to the GM's own notes. */
  secrets?: string
}

/** What another program's file brings besides its characters: books, seasons, vis… */
export interface ListReview {
  type: 'list'
  one: string
  many: string
  rows: Verdict[]
}

/** What was guessed of a hArM saga. */
export interface HistoryReview {
  type: 'history'
  calendars: { file: string; opens: YearOpens }[]
  rounding: Rounding
}

export interface SourceReview {
  name: string
  /** Empty for a program's file, which is not for reading. */
  text: string
  /** "a hArM saga", where the parts do not say it. */
  takenFor?: string
  /** The text of each sheet or page, where it has several. */
  pages?: { file: string; text: string }[]
  /** It is a covenant's write-up, with this name if it gives one. */
  covenant?: string
  parts: (TableReview | PersonReview | ListReview | HistoryReview)[]
  unread: Remark[]
  doubts: Remark[]
  /** What it had when it was last imported, and has no more. */
  gone: Verdict[]
}

export interface ImportReport {
  /** One sentence for each source: what it was taken for, and what came of it. */
  summary: string[]
  warnings: string[]
}

export interface ImportReview extends ImportReport {
  sources: SourceReview[]
  /** The warnings that belong to no one line. */
  notices: string[]
  /** Why it cannot be imported as it stands. */
  problems: string[]
  /** The last season of rows dated after the current one, and what they are taken for. */
  ahead?: { last: Season; as?: Ahead }
  /** False if all of it is in the saga already. */
  changes: boolean
}

const sources = z.object({ sources: z.array(Source).min(1).max(1000), as: keyOf(AHEAD).optional() })

export const imports = {
  /** The paths of the files that a hArM file needs beside it. None for any other source. */
  'import.needs': app<string[]>()(z.object({ file: SourceFile })),
  /** The import, run and rolled back. */
  'import.preview': app<ImportReport>()(sources),
  /** The preview row by row. Rows that cannot be read are marked, so that they can be mended. */
  'import.review': app<ImportReview>()(sources),
  'import.commit': app<ImportReport>()(sources),
  /** The rows that earlier imports could not read. */
  'import.waiting': query<(Waiting & { key: string })[]>()(z.object({})),
  'import.discard': command()(z.object({ key: z.string() })),
}

/** The reason on every change to a sheet that came from an hArM history. */
export const FROM_HARM = 'From hArM'

/** The name of a source that is no file. A number follows it from the second on. */
export const PASTED = 'Pasted text'
