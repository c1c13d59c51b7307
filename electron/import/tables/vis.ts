import { type Art, ARTS, parseArt } from '#shared/arts'
import { sumOf } from '#shared/collections'
import type { VisSource } from '#shared/covenant'
import { Refusal } from '#shared/refusal'
import { lastSeasonOf, parseSeasonName, type Season, yearOf, type YearOpens } from '#shared/season'
import { isShelf } from './books'
import { quoted, wholeIn } from './cells'
import { INWARD, OUTWARD } from './meanings'
import { calendarOf, type Fields, HEADING, NOTE, type Read, type RowReader, TOTALS } from './records'
import type { Table } from './table'

export interface VisRow {
  season?: Season
  /** The owner's name as typed, or nothing for the covenant. */
  store: string
  pawns: [Art, number][]
  reason: string
}

export const artIn = (cell: string): Art => {
  const art = parseArt(cell.replace(/ vis$/i, ''))
  if (!art)
    throw new Refusal(cell ? `${quoted(cell)} is not one of the fifteen Arts.` : 'The row names no Art.')
  return art
}

export const pawnsIn = (cell: string): number | undefined => wholeIn(cell, 'Pawns', -100_000, 100_000)

/** A figure has the sign that its row's direction gives it, in a column of its own or after it: "4 out". */
const directed = (cell: string, direction: string): number => {
  const [, figure = cell, own = ''] = /^(.*\d),? (in|out)$/i.exec(cell) ?? []
  const [pawns = 0, way] = [pawnsIn(figure), own || direction]
  if (way && pawns && !INWARD.test(way) && !OUTWARD.test(way))
    throw new Refusal(`${quoted(way)} does not say whether the vis comes in or goes out.`)
  return OUTWARD.test(way) ? -Math.abs(pawns) : pawns
}

export const byArt = ({ get }: Fields): [Art, number][] =>
  ARTS.flatMap((art): [Art, number][] => (get(art) ? [[art, directed(get(art), get('direction'))]] : []))

export const moved = ({ get, all }: Fields): number =>
  directed(get('pawns'), get('direction')) +
  sumOf(all('in').map((cell) => pawnsIn(cell) ?? 0)) -
  sumOf(all('out').map((cell) => Math.abs(pawnsIn(cell) ?? 0)))

/** A row of totals is passed over, and is a check on the rows above it. */
export const checkedTotal = (printed: number | undefined, ...sums: number[]): Read<never> =>
  printed === undefined || sums.includes(printed)
    ? TOTALS
    : {
        ...TOTALS,
        about: ['pawns', 'end'],
        doubt: `The total is given as ${printed}, and the rows add up to ${sums[0]}.`,
      }

const printedIn = (cell: string): number | undefined => (/^\d+$/.test(cell) ? Number(cell) : undefined)

export const stockReader = (table: Table, now: Season, opens: YearOpens): RowReader<VisRow> => {
  const calendar = calendarOf(table, opens, (year) => (year === yearOf(now) ? now : lastSeasonOf(year)))
  let [all, lately] = [0, 0]
  const counted = (item: VisRow, doubt?: string): Read<VisRow> => {
    const pawns = sumOf(item.pawns.map(([, count]) => count))
    ;[all, lately] = [all + pawns, lately + pawns]
    return { item, doubt, about: ['end'] }
  }
  return (fields) => {
    const { get, notes } = fields
    if (fields.totals && !parseArt(get('art'))) {
      const sum = lately
      lately = 0
      return checkedTotal(printedIn(get('end') || get('pawns')), sum, all)
    }
    // A scan may run a count into its Art's cell.
    const [, named = get('art'), within = ''] = /^(\p{L}+) (\d+)$/u.exec(get('art')) ?? []
    const alone = within ? undefined : fields.alone
    if (alone && !parseArt(alone))
      return table.list || calendar.heading(alone) || isShelf(alone) ? HEADING : NOTE
    const row = { season: calendar.of(fields), store: get('store'), reason: notes }
    if (byArt(fields).length) return counted({ ...row, pawns: byArt(fields) })
    const art = artIn(named)
    const sum = (pawnsIn(get('start') || within) ?? 0) + moved(fields)
    const end = pawnsIn(get('end')) ?? sum
    return counted(
      { ...row, pawns: [[art, end]] },
      get('start') && end !== sum
        ? `${art} ends at ${end}, though its row adds up to ${sum}. ${end} is taken.`
        : undefined,
    )
  }
}

export interface SourceRow extends Omit<VisSource, 'store'> {
  store: string
}

export const sourcesReader = (): RowReader<SourceRow> => {
  let sum = 0
  return ({ alone, totals, get, notes }) => {
    if (totals && !parseArt(get('art'))) return checkedTotal(printedIn(get('pawns')), sum)
    if (alone) return NOTE
    const art = artIn(get('art'))
    const [, low, high] = /^(\d{1,3}) ?(?:[-–]|to) ?(\d{1,3})$/.exec(get('pawns')) ?? []
    const pawns = low
      ? Math.round((Number(low) + Number(high)) / 2)
      : (wholeIn(get('pawns'), 'Pawns', 0, 1000) ?? 0)
    const season = parseSeasonName(get('season') || 'Autumn')
    if (!season) throw new Refusal(`${quoted(get('season'))} is not Spring, Summer, Autumn or Winter.`)
    if (!pawns && !get('name')) return { passed: 'No pawns' }
    const name = ([get('name'), notes].filter(Boolean).join('; ') || `${art} source`).slice(0, 200)
    sum += pawns
    return {
      item: { name, art, pawns, season, store: get('store') },
      about: ['pawns'],
      doubt:
        low && `${name} yields ${low} to ${high} pawns. ${pawns} is entered; each harvest can be changed.`,
    }
  }
}
