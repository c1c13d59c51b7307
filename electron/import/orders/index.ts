import type { SourceFile } from '#shared/contract/imports'
import { type Coded, ORDER_LIMITS } from '#shared/orders'
import { Refusal } from '#shared/refusal'
import { type Season, type YearOpens, yearOf } from '#shared/season'
import { isZip } from '../documents/zip'
import { fromForum } from '../forum'
import type { Found } from '../found'
import { foundIn } from '../passages'
import { readSources } from '../source'
import { logReader, type LogRow } from '../tables/log'
import { readRows } from '../tables/records'
import { clipped, linesOf, MEGABYTE, textOf } from '../text'
import { findCodedOrders } from './coded'
import { unwrapped } from './typed'

/** Reads one source of orders: those that turn files wrote, lines typed by hand, and tables of seasons. */

export interface ReadOrders {
  sent: Coded[]
  typed: (LogRow & { line: number; season: Season })[]
  problems: string[]
  /** The lines that are no order. */
  unread: string[]
}

interface Options {
  current: Season
  opens: YearOpens
  /** What the saga's people are called. */
  names: readonly string[]
}

const QUOTING = /^[ \t]{0,9}(?:>[ \t]?){1,9}/gm
const hasWords = ({ text }: { text: string }): boolean => /[\p{L}\p{N}]/u.test(text)

const tablesIn = async (source: SourceFile): Promise<Pick<Found, 'tables' | 'unread'>> => {
  const [{ contents } = {}] = await readSources([source])
  if (contents && 'tables' in contents) return contents
  throw new Refusal(`${source.name} holds no orders.`)
}

const rowsIn = (
  { tables, unread }: Pick<Found, 'tables' | 'unread'>,
  { current, opens }: Options,
): Omit<ReadOrders, 'sent'> => {
  const read: Omit<ReadOrders, 'sent'> = { typed: [], problems: [], unread: [] }
  const passOver = (line: number, text: string): void =>
    void (hasWords({ text }) && read.unread.push(`line ${line}: “${clipped(text, 60)}”`))
  for (const { line, text } of unread) passOver(line, text)
  for (const table of tables) {
    if (table.kind !== 'log' || !table.columns.length) {
      for (const { line, cells } of table.rows) passOver(line, cells.join(', '))
      continue
    }
    // A season with no year is the next of that name.
    const hasYear = /\b\d{3,4}\b/.test(
      [...table.above, ...table.rows.flatMap(({ cells }) => cells)].join(' '),
    )
    const dated = hasYear ? table : { ...table, above: [`${yearOf(current)}`, ...table.above] }
    for (const { row, read: one } of readRows(dated, [], logReader(dated, opens))) {
      const { line, cells } = row
      if ('problem' in one) read.problems.push(`line ${line}: ${one.problem}`)
      if ('note' in one) passOver(line, cells.join(' '))
      if (!('item' in one)) continue
      const { season } = one.item
      if (season)
        read.typed.push({ ...one.item, line, season: !hasYear && season < current ? season + 4 : season })
      else read.problems.push(`line ${line}: it names no season. Write it as “Spring ${yearOf(current)}”.`)
    }
  }
  return read
}

export const readOrders = async (source: SourceFile, options: Options): Promise<ReadOrders> => {
  const { name } = source
  const size = 'text' in source ? Buffer.byteLength(source.text) : Buffer.byteLength(source.base64, 'base64')
  if (size > ORDER_LIMITS.megabytes * MEGABYTE)
    throw new Refusal(
      `${name} is over the limit of ${ORDER_LIMITS.megabytes} MB for orders.${/\.html?$/i.test(name) ? ' If it is the turn file itself, ask the player to press Send orders in it.' : ''}`,
    )
  if (isZip(source)) return { sent: [], ...rowsIn(await tablesIn(source), options) }
  const plain = linesOf(name, fromForum(textOf(source)))
  const { sent, problems, rest } = findCodedOrders(
    plain.map(({ text }) => text.replace(QUOTING, '')).join('\n'),
  )
  const all = rest
    .split('\n')
    .map((text, at) => ({ line: at + 1, text: hasWords({ text }) || text.includes('|') ? text : '' }))
  const lines = unwrapped(all, options.names)
  if (!lines.some(hasWords) && !sent.length && !problems.length) throw new Refusal(`${name} is empty.`)
  const passages = [{ from: 1, to: all.length, as: 'log' as const }]
  const byHand = rowsIn(foundIn({ name, title: '', passages }, lines), options)
  return { sent, ...byHand, problems: [...problems, ...byHand.problems] }
}
