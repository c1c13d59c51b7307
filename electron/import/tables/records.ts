import { type Certainty, type Meaning, MEANINGS, type TableKind } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { firstSeasonOf, parseSeasonName, type Season, yearOf, type YearOpens } from '#shared/season'
import { folded } from '#shared/words'
import { bookKindNamed, isShelf } from './books'
import {
  isBlank,
  isDitto,
  isSubject,
  NO_RESULT,
  quoted,
  seasonIn,
  seasonWithin,
  storyYearIn,
  yearIn,
} from './cells'
import { meaningOf } from './columns'
import type { Row } from './grids'
import type { Table } from './table'

/** A row by the meanings of its columns. */
export interface Fields {
  /** The row's only words, if it has but one cell filled: perhaps a section's heading. */
  alone?: string
  /** A cell says “Total” and little else. */
  totals: boolean
  /** The section's heading and the titles above the table, the nearest first. One may say whose the row is. */
  under: string[]
  cells: string[]
  get(meaning: Meaning): string
  all(meaning: Meaning): string[]
  /** The notes, and each column of no known meaning under its heading. */
  notes: string
}

/** What a row is read as: something for the saga, a row to pass over, a note, or a cause for refusal. */
export type Read<Item> = ({ item: Item } | { passed: string } | { note: true } | { problem: string }) & {
  doubt?: string
  /** The columns that the doubt or the refusal is about. Without them, it is about the cells that it quotes. */
  about?: Meaning[]
}
export type RowReader<Item> = (fields: Fields) => Read<Item>

export const HEADING = { passed: 'A heading' }
export const TOTALS = { passed: 'Totals' }
export const NOTE = { note: true } as const

const FILLER =
  /^(?:\d+|books?|pawns?|xp|vis|people|for|of|at|as|in|on|the|all|hand|year|start|end|[bcf]|brought|carried|forward|over|spring|summer|autumn|fall|winter|)$/

/** Whether the words after “Total” or “Balance” say no more than when and of what. */
export const isOnlyFiller = (words: string): boolean => words.split(' ').every((word) => FILLER.test(word))

const TOTAL = /^(?:grand |sub ?)?(?:totals?|sum|in all)\b/

const isTotals = (cell: string): boolean =>
  TOTAL.test(folded(cell)) && isOnlyFiller(folded(cell).replace(TOTAL, ''))

/** A heading that sorts rows by their own nature, and so says nothing of whose they are. */
const isSorting = (text: string): boolean =>
  isShelf(text) ||
  isSubject(text) ||
  !!bookKindNamed(text) ||
  /^\d+$/.test(text) ||
  !!seasonWithin(text, 'spring')

/** The cells that a row's refusal or doubts are about, by column. */
export const unsureCells = (
  { columns }: Table,
  { row, read }: Pick<RowRead<unknown>, 'row' | 'read'>,
): Record<number, Certainty> | undefined => {
  const isRefused = 'problem' in read
  const said = (isRefused ? [read.problem] : [row.doubt, read.doubt]).filter(Boolean).join(' ')
  if (!said) return undefined
  const about = [...(row.about ?? []), ...(read.about ?? [])]
  return Object.fromEntries(
    columns.flatMap(({ meaning }, across) =>
      (about.length ? about.includes(meaning) : said.includes(quoted(row.cells[across] ?? '')))
        ? [[across, isRefused ? 'unread' : 'doubtful']]
        : [],
    ),
  )
}

export interface RowRead<Item> {
  row: Row
  read: Read<Item>
  under: string[]
  /** What its columns for the GM alone hold. */
  secret: string
}

export const readRows = <Item>(table: Table, asNotes: number[], read: RowReader<Item>): RowRead<Item>[] => {
  const { kind, columns } = table
  const labels = columns.map(({ heading }) =>
    heading && !['notes', 'secret'].includes(meaningOf(kind, heading, false) ?? '') ? `${heading}: ` : '',
  )
  const labelled = (cells: string[], meaning: Meaning): string =>
    cells
      .flatMap((cell, across) =>
        columns[across]?.meaning === meaning && !isBlank(cell) ? labels[across] + cell : [],
      )
      .join('; ')
  const above: string[] = []
  const titles = table.above.filter((text) => !isSorting(text)).reverse()
  let under = titles
  const readRow = (row: Row, at: number): Read<Item> => {
    if (asNotes.includes(at)) return NOTE
    if (row.fault) return { problem: row.fault }
    const cells = row.cells.map((cell, across) => (isDitto(cell) ? (above[across] ?? '') : cell))
    const words = cells.filter(Boolean)
    if (!words.length) return { passed: 'Empty' }
    if (/^(?:#|\/\/)\s/.test(cells[0] ?? '')) return NOTE
    const totals = cells.some(
      (cell, across) => isTotals(cell) && (columns[across]?.meaning !== 'notes' || cell === words[0]),
    )
    const alone = words.length === 1 ? words[0] : undefined
    if (totals && alone) return TOTALS
    if (alone && !isSorting(alone)) under = [alone, ...titles]
    if (!alone) cells.forEach((cell, across) => cell && (above[across] = cell))
    if (!totals && cells.some((cell, across) => cell === NO_RESULT && columns[across]?.meaning !== 'ignore'))
      return {
        problem:
          'a formula has no stored result. Open the workbook in a spreadsheet program, and save it again.',
      }
    const all = (meaning: Meaning): string[] =>
      cells.filter(
        (cell, across) => columns[across]?.meaning === meaning && !isBlank(cell) && cell !== NO_RESULT,
      )
    const get = (meaning: Meaning): string => all(meaning)[0] ?? ''
    try {
      return read({ alone, totals, under, cells, all, get, notes: labelled(cells, 'notes') })
    } catch (error) {
      if (error instanceof Refusal) return totals ? TOTALS : { problem: error.message }
      throw error
    }
  }
  return table.rows.map((row, at) => ({
    row,
    read: readRow(row, at),
    under,
    secret: labelled(row.cells, 'secret'),
  }))
}

/** The columns in which an empty cell means the same as above. */
const CARRIED: Partial<Record<TableKind, Meaning[]>> = {
  library: ['subject'],
  ledger: ['season', 'year', 'art'],
  stock: ['season', 'year'],
  log: ['season', 'year', 'name'],
}

/** Each row with what it takes from those above it written out, so that it can be read by itself. */
export const standingAlone = ({ kind, columns, rows }: Table): { headings: string[]; rows: string[][] } => {
  const above: string[] = []
  const columnOf = (meaning: Meaning): number => columns.findIndex((column) => column.meaning === meaning)
  const carries = (across: number): boolean =>
    !!CARRIED[kind]?.some((meaning) => columnOf(meaning) === across)
  return {
    headings: columns.map(({ heading, meaning }) =>
      heading && meaning !== 'secret' && (meaningOf(kind, heading, false) ?? 'notes') === meaning
        ? heading
        : MEANINGS[meaning],
    ),
    rows: rows.map(({ cells }) => {
      const [first = '', second] = cells.filter(Boolean)
      if (!second)
        above[columnOf(seasonWithin(first, 'spring') ? 'season' : kind === 'log' ? 'name' : 'subject')] =
          first
      else cells.forEach((cell, across) => cell && !isDitto(cell) && (above[across] = cell))
      return cells.map((cell, across) =>
        isDitto(cell) || (!cell && carries(across)) ? (above[across] ?? '') : cell,
      )
    }),
  }
}

export interface Calendar {
  /** Takes "1221" or "Spring 1221" on a row of its own as the date of what follows. */
  heading(text: string): boolean
  /** A row's season. An empty cell means the season of the row above. */
  of(fields: Fields): Season | undefined
}

/** `seasonFor` dates what has only a year. */
export const calendarOf = ({ above }: Table, opens: YearOpens, seasonFor = firstSeasonOf): Calendar => {
  let season = above.map((text) => seasonWithin(text, opens)).findLast(Boolean)
  let year = above.map(storyYearIn).findLast(Boolean)
  return {
    heading(text) {
      if (!seasonWithin(text, opens) && (text.length > 20 || !(storyYearIn(text) || parseSeasonName(text))))
        return false
      year = yearIn(text) ?? year
      season = parseSeasonName(text) ? seasonIn(text, year, opens) : seasonWithin(text, opens)
      return true
    },
    of({ get }) {
      const [when, given] = [get('season'), yearIn(get('year'))]
      if (get('year') && !given) throw new Refusal(`“${get('year')}” is not a year.`)
      year = given ?? year
      const onlyYear = when ? /^\d{3,4}$/.test(when) && Number(when) : given
      if (onlyYear)
        season =
          seasonWithin(get('year'), opens) ??
          (season && yearOf(season) === onlyYear ? season : seasonFor(onlyYear))
      else if (when) season = seasonIn(when, year, opens)
      if (season) year = yearOf(season)
      return season ?? (year && seasonFor(year))
    },
  }
}
