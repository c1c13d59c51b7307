import { z } from 'zod'
import { ARTS } from '../arts'
import { CHARACTERISTIC_NAMES, Kind } from '../character'
import { YearOpens } from '../season'
import { app } from './spec'

export const IMPORT_LIMITS = {
  megabytes: 5,
  /** A whole saga's export is far larger than anything typed. */
  sagaMegabytes: 200,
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

/** The files of a folder that can be part of a hArM saga. */
export const FOLDER_FILE = /\.(?:ya?ml|json|csv)$/i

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
  store: 'Whose',
  name: 'Name',
  role: 'Role',
  house: 'House',
  player: 'Player',
  born: 'Born',
  age: 'Age',
  died: 'Died',
  abilities: 'Abilities',
  traits: 'Virtues and Flaws',
  activity: 'Activity',
  xp: 'Experience',
  ...CHARACTERISTIC_NAMES,
  ...ART_COLUMNS,
  notes: 'Notes',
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
    /** For a hArM saga: the season that opens the year, by file. */
    calendars: z.record(z.string(), YearOpens),
    rounding: keyOf(ROUNDINGS),
  })
  .partial()
export type Correction = z.infer<typeof Correction>

const source = {
  name: z.string().max(4096),
  /** By the part's place in the source, from 0. */
  corrections: z.record(z.string(), Correction).optional(),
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

/** What comes of a row or a stat block. A `problem` stops the import until it is mended. */
export type Fate = 'new' | 'changed' | 'known' | 'passed' | 'note' | 'problem'

export interface Place {
  line: number
  /** The file or sheet, where a source has several. */
  file?: string
}

export interface Verdict extends Place {
  fate: Fate
  /** What it was read as, or why it was not. */
  reading: string
}

export interface TableReview {
  type: 'table'
  line: number
  file?: string
  kind: TableKind
  columns: { heading: string; meaning: Meaning }[]
  /** The meanings that a column of this kind of table can have. */
  choices: Meaning[]
  rows: (Verdict & { cells: string[] })[]
}

export interface PersonReview extends Verdict {
  type: 'person'
  name: string
  kind: Kind
  /** Someone of this name has a sheet with other figures. */
  differs: boolean
  figures: { label: string; text: string }[]
  /** Casting and combat totals that our rules work out otherwise. */
  totals: { name: string; printed: number; ours: number }[]
  notes: string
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
  parts: (TableReview | PersonReview | ListReview | HistoryReview)[]
  unread: (Place & { text: string })[]
}

export interface ImportReport {
  /** One sentence for each source: what it was taken for, and what came of it. */
  summary: string[]
  warnings: string[]
}

export interface ImportReview extends ImportReport {
  sources: SourceReview[]
  problems: string[]
  /** False if all of it is in the saga already. */
  changes: boolean
}

const sources = z.object({ sources: z.array(Source).min(1).max(1000) })

export const imports = {
  /** The paths of the files that a hArM file needs beside it. None for any other source. */
  'import.needs': app<string[]>()(z.object({ file: SourceFile })),
  /** The import, run and rolled back. */
  'import.preview': app<ImportReport>()(sources),
  /** The preview row by row. Rows that would be refused are marked, so that they can be mended. */
  'import.review': app<ImportReview>()(sources),
  'import.commit': app<ImportReport>()(sources),
}

/** The reason on every change to a sheet that came from an hArM history. */
export const FROM_HARM = 'From hArM'
