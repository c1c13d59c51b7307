import { z } from 'zod'
import { ARTS } from '../arts'
import { CHARACTERISTIC_NAMES, Kind } from '../character'
import { app } from './spec'

export const IMPORT_LIMITS = {
  megabytes: 5,
  /** A whole saga's export is far larger than anything typed. */
  sagaMegabytes: 200,
  lines: 20_000,
  lineLength: 20_000,
  columns: 200,
  statBlocks: 500,
} as const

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
  })
  .partial()
export type Correction = z.infer<typeof Correction>

const source = {
  name: z.string().max(4096),
  /** By the part's place in the source, from 0. */
  corrections: z.record(z.string(), Correction).optional(),
}

/** A file's bytes, or pasted text. */
export const Source = z.union([
  z.object({ ...source, base64: z.string() }),
  z.object({ ...source, text: z.string() }),
])
export type Source = z.infer<typeof Source>

/** What comes of a row or a stat block. A `problem` stops the import until it is mended. */
export type Fate = 'new' | 'changed' | 'known' | 'passed' | 'note' | 'problem'

export interface Verdict {
  line: number
  fate: Fate
  /** What it was read as, or why it was not. */
  reading: string
}

export interface TableReview {
  type: 'table'
  line: number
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
  /** Casting totals that our rules work out otherwise. */
  totals: { spell: string; printed: number; ours: number }[]
  notes: string
}

export interface SourceReview {
  name: string
  /** Empty for a saga's export, which is not for reading. */
  text: string
  parts: (TableReview | PersonReview)[]
  unread: { line: number; text: string }[]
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
  /** The import, run and rolled back. */
  'import.preview': app<ImportReport>()(sources),
  /** The preview row by row. Rows that would be refused are marked, so that they can be mended. */
  'import.review': app<ImportReview>()(sources),
  'import.commit': app<ImportReport>()(sources),
}
