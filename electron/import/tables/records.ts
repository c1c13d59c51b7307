import type { Meaning } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { firstSeasonOf, parseSeasonName, type Season, yearOf, type YearOpens } from '#shared/season'
import { folded } from '#shared/words'
import { isBlank, isDitto, seasonIn, seasonWithin, storyYearIn, yearIn } from './cells'
import { meaningOf } from './columns'
import type { Row } from './grids'
import type { Table } from './table'

/** A row by the meanings of its columns. */
export interface Fields {
  /** The row's only words, if it has but one cell filled: perhaps a section's heading. */
  alone?: string
  cells: string[]
  get(meaning: Meaning): string
  all(meaning: Meaning): string[]
  /** The notes, and each column of no known meaning under its heading. */
  notes: string
}

/** What a row is read as: something for the saga, a row to pass over, a note, or a cause for refusal. */
export type Read<Item> = { item: Item } | { passed: string } | { note: true } | { problem: string }
export type RowReader<Item> = (fields: Fields) => Read<Item>

export const HEADING = { passed: 'A heading' }
export const TOTALS = { passed: 'Totals' }
export const NOTE = { note: true } as const

const TOTAL =
  /^(?:grand |sub ?)?(?:totals?|sum|in all)(?: (?:\d+|books?|pawns?|xp|vis|people|for|of|spring|summer|autumn|winter)\b.*)?$/

const isTotals = (cells: string[]): boolean =>
  cells.some((cell) => /^(?:grand |sub-?)?totals?:?$/i.test(cell)) ||
  TOTAL.test(folded(cells.find((cell) => /\p{L}/u.test(cell)) ?? ''))

export const readRows = <Item>(
  table: Table,
  asNotes: number[],
  read: RowReader<Item>,
): { row: Row; read: Read<Item> }[] => {
  const { kind, columns } = table
  const labels = columns.map(({ heading }) =>
    heading && meaningOf(kind, heading, false) !== 'notes' ? `${heading}: ` : '',
  )
  const above: string[] = []
  const readRow = (row: Row, at: number): Read<Item> => {
    if (asNotes.includes(at)) return NOTE
    if (row.flaw) return { problem: row.flaw }
    const cells = row.cells.map((cell, across) => (isDitto(cell) ? (above[across] ?? '') : cell))
    const words = cells.filter(Boolean)
    if (!words.length) return { passed: 'Empty' }
    if (isTotals(cells)) return TOTALS
    if (/^(?:#|\/\/)\s/.test(cells[0] ?? '')) return NOTE
    if (words.length > 1) cells.forEach((cell, across) => cell && (above[across] = cell))
    const all = (meaning: Meaning): string[] =>
      cells.filter((cell, across) => columns[across]?.meaning === meaning && !isBlank(cell))
    const notes = cells.flatMap((cell, across) =>
      columns[across]?.meaning === 'notes' && !isBlank(cell) ? labels[across] + cell : [],
    )
    try {
      return read({
        alone: words.length === 1 ? words[0] : undefined,
        cells,
        all,
        get: (meaning) => all(meaning)[0] ?? '',
        notes: notes.join('; '),
      })
    } catch (error) {
      if (error instanceof Refusal) return { problem: error.message }
      throw error
    }
  }
  return table.rows.map((row, at) => ({ row, read: readRow(row, at) }))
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
      if (text.length > 20 || !(storyYearIn(text) || parseSeasonName(text))) return false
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
