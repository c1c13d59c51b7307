import type { Layout } from '#shared/contract/exports'
import type { RuleView } from '#shared/contract/workshop'
import type { Season } from '#shared/season'
import type { YearReport } from '#shared/views/year-end'
import type { PrintedSheet } from './printed-sheet'

export type Cell = string | number | undefined

export interface Table {
  title: string
  headings: string[]
  rows: Cell[][]
}

/** A table that stands alone. Its summary and remarks are printed above it, and left out of a spreadsheet. */
export interface Listing extends Table {
  summary: string
  remarks: string[]
  /** A preview sets only so many rows, in the columns that all of them would have. */
  shown?: number
}

export interface Article {
  title: string
  /** Lines of plain text. Empty ones are not printed. */
  facts: string[]
  /** The GM's Markdown. */
  prose?: string
}

export type Chapter = Table | { title: string; articles: Article[] }

export interface Booklet {
  title: string
  summary: string
  figures: { label: string; value: string }[]
  chapters: Chapter[]
}

export type Chronicle = { season: Season; title: string; story: string; party: string[] }[]

/** What one export prints, before it is given a format. */
export type Exportable =
  | { sheets: PrintedSheet[]; layout?: Layout }
  | { statBlocks: PrintedSheet[] }
  | { listing: Listing; season: Season }
  | { booklet: Booklet; season: Season }
  | { chronicle: Chronicle; season: Season }
  | { report: YearReport }

export interface PlayerPack {
  player: string
  exportables: Exportable[]
}

export interface Site {
  season: Season
  people: { sheet: PrintedSheet; log: Listing }[]
  covenant: Booklet
  houseRules: RuleView[]
  listings: Listing[]
  chronicle: Chronicle
  years: YearReport[]
}

export const EMPTY_LIST = 'There is nothing to list yet.'
export const NO_STORIES = 'No story has been recorded yet.'

/** A page has no room for a column in which nothing stands. */
export const filledColumns = <Whole extends Table>(listing: Whole): Whole => {
  const filled = listing.headings.map((_, column) => listing.rows.some((row) => (row[column] ?? '') !== ''))
  const kept = <Item>(cells: Item[]): Item[] => cells.filter((_, column) => filled[column])
  return { ...listing, headings: kept(listing.headings), rows: listing.rows.map(kept) }
}

export const holdsNumbers = ({ rows }: Table, column: number): boolean =>
  rows.some((row) => typeof row[column] === 'number')

/** The length of a column's longest text, heading and all. */
export const lengthOf = ({ headings, rows }: Table, column: number): number =>
  rows.reduce(
    (longest, row) => Math.max(longest, `${row[column] ?? ''}`.length),
    headings[column]?.length ?? 0,
  )
