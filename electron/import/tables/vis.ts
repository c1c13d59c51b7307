import { type Art, ARTS, parseArt } from '#shared/arts'
import type { VisSource } from '#shared/covenant'
import { Refusal } from '#shared/refusal'
import { lastSeasonOf, parseSeasonName, type Season, yearOf, type YearOpens } from '#shared/season'
import { folded } from '#shared/words'
import { isShelf } from './books'
import { quoted, wholeIn } from './cells'
import { calendarOf, type Fields, HEADING, NOTE, type RowReader, TOTALS } from './records'
import type { Table } from './table'

export interface VisRow {
  season?: Season
  /** The owner's name as typed, or nothing for the covenant. */
  store: string
  pawns: [Art, number][]
  reason: string
  warning?: string
}

const artIn = (cell: string): Art => {
  const art = parseArt(cell.replace(/ vis$/i, ''))
  if (!art)
    throw new Refusal(cell ? `${quoted(cell)} is not one of the fifteen Arts.` : 'The row names no Art.')
  return art
}

const pawnsIn = (cell: string): number | undefined => wholeIn(cell, 'Pawns', -100_000, 100_000)

const byArt = ({ get }: Fields): [Art, number][] =>
  ARTS.flatMap((art): [Art, number][] => (get(art) ? [[art, pawnsIn(get(art)) ?? 0]] : []))

const moved = ({ get }: Fields): number =>
  (pawnsIn(get('pawns')) ?? 0) + (pawnsIn(get('in')) ?? 0) - Math.abs(pawnsIn(get('out')) ?? 0)

const BALANCE =
  /^(?:(?:opening|closing|starting|running|current|final|new|year end|end of year) )?(?:balance|stock|total|subtotal)(?:$| (?:at|end|in|as|of|for|b f|c f|brought|carried|\d+)\b)|^(?:brought|carried) (?:forward|over)|^[bc] f$/

export const ledgerReader = (table: Table, opens: YearOpens): RowReader<VisRow> => {
  const calendar = calendarOf(table, opens)
  const held = new Map<string, number>()
  let artAbove = ''
  return (fields) => {
    const { alone, get, all, notes } = fields
    if (alone && parseArt(alone)) artAbove = alone
    if (alone && !byArt(fields).length)
      return calendar.heading(alone) || parseArt(alone) || isShelf(alone) ? HEADING : NOTE
    const balance = [get('season'), get('art'), ...all('notes')].some((cell) => BALANCE.test(folded(cell)))
    const long = get('pawns') || get('in') || get('out')
    if (balance && long && !parseArt(get('art'))) return TOTALS
    const pawns = long
      ? [[artIn((artAbove = get('art') || artAbove)), moved(fields)] as [Art, number]]
      : byArt(fields)
    const key = (art: Art): string => `${get('store')} ${art}`
    // A balance opens the account; after that it only repeats what the rows above add up to.
    const repeats = long ? pawns.some(([art, count]) => held.get(key(art)) === count) : held.size > 0
    if (balance && repeats) return TOTALS
    const season = calendar.of(BALANCE.test(folded(get('season'))) ? { ...fields, get: () => '' } : fields)
    if (!pawns.length) return NOTE
    for (const [art, count] of pawns) held.set(key(art), (held.get(key(art)) ?? 0) + count)
    return { item: { season, store: get('store'), pawns: pawns.filter(([, count]) => count), reason: notes } }
  }
}

export const stockReader = (table: Table, now: Season, opens: YearOpens): RowReader<VisRow> => {
  const calendar = calendarOf(table, opens, (year) => (year === yearOf(now) ? now : lastSeasonOf(year)))
  return (fields) => {
    const { alone, get, notes } = fields
    if (alone && !parseArt(alone)) return calendar.heading(alone) || isShelf(alone) ? HEADING : NOTE
    const row = { season: calendar.of(fields), store: get('store'), reason: notes }
    if (byArt(fields).length) return { item: { ...row, pawns: byArt(fields) } }
    const art = artIn(get('art'))
    const sum = (pawnsIn(get('start')) ?? 0) + moved(fields)
    const end = pawnsIn(get('end')) ?? sum
    const warning =
      get('start') && end !== sum
        ? `${art} ends at ${end}, though its row adds up to ${sum}. ${end} is taken.`
        : undefined
    return { item: { ...row, pawns: [[art, end]], warning } }
  }
}

export interface SourceRow extends Omit<VisSource, 'store'> {
  store: string
  warning?: string
}

export const sourcesReader =
  (): RowReader<SourceRow> =>
  ({ alone, get, notes }) => {
    if (alone) return NOTE
    const art = artIn(get('art'))
    const [, low, high] = /^(\d{1,3}) ?(?:[-–]|to) ?(\d{1,3})$/.exec(get('pawns')) ?? []
    const pawns = low
      ? Math.round((Number(low) + Number(high)) / 2)
      : (wholeIn(get('pawns'), 'Pawns', 0, 1000) ?? 0)
    const season = parseSeasonName(get('season') || 'Autumn')
    if (!season) throw new Refusal(`${quoted(get('season'))} is not Spring, Summer, Autumn or Winter.`)
    const name = ([get('name'), notes].filter(Boolean).join('; ') || `${art} source`).slice(0, 200)
    const warning =
      low && `${name} yields ${low} to ${high} pawns. ${pawns} is entered; each harvest can be changed.`
    return { item: { name, art, pawns, season, store: get('store'), warning } }
  }
