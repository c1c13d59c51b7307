import { characterIn, nameOf } from '#rules/engine/state'
import { ruleOf } from '#rules/engine/topic'
import { workplaceOf } from '#rules/game/laboratory/labs'
import type { Parsed } from '#shared/contract/index'
import type { OrderRow, OrdersReview } from '#shared/contract/turns'
import { formatFaces } from '#shared/dice'
import { ORDER_LIMITS } from '#shared/orders'
import { yearOf } from '#shared/season'
import { describeCell, type Grid } from '#shared/views/seasons'
import { listed } from '#shared/words'
import { gridOf } from '../grid'
import type { Saga } from '../saga'
import { cellIn, type CellRef } from './placing'
import { playerTurns } from './players'
import { OrderTaker } from './taking'

/** An apprentice works in the master's laboratory, which holds one piece of work at a time. */
const labClashes = (saga: Saga, grids: readonly Grid[], ref: CellRef): string[] => {
  const leadsLabWork = (who: string): boolean => {
    const cell = cellIn(grids, { ...ref, who })
    return (
      'activity' in cell &&
      cell.activity.who === who &&
      cell.activity.kind !== 'buildLab' &&
      cell.tone === 'lab'
    )
  }
  if (!leadsLabWork(ref.who)) return []
  const { state } = saga.at(ref.season)
  const labOf = (who: string): { name: string; owner?: string | null } =>
    workplaceOf(state, characterIn(state, who)).lab
  const lab = labOf(ref.who)
  const rivals = [...state.characters.keys()].filter(
    (who) => leadsLabWork(who) && labOf(who).owner === lab.owner,
  )
  return rivals.length > 1
    ? [`${listed(rivals.map((who) => nameOf(state, who)))} each need ${lab.name}.`]
    : []
}

/** One for each thing that is fought over, however many want it. */
const clashesAmong = (
  saga: Saga,
  rows: readonly OrderRow[],
  grids: readonly Grid[],
): OrdersReview['clashes'] => {
  const { rules } = saga.at()
  const found = new Map<string, OrdersReview['clashes'][number]>()
  for (const row of rows) {
    const cell = cellIn(grids, row)
    if (!('activity' in cell)) continue
    const books = ruleOf(rules, cell.activity).books?.(cell.activity) ?? []
    for (const clash of row.clashes) {
      const key = `${row.season} ${books.join() || clash}`
      const offer = row.second && row.pick === 'first' ? ` ${row.name}’s second choice: ${row.second}.` : ''
      const { summary = `${row.name}, ${cell.title}: ${clash}` } = found.get(key) ?? {}
      found.set(key, {
        season: saga.label(row.season),
        summary: summary.includes(offer) ? summary : summary + offer,
      })
    }
  }
  return [...found.values()]
}

/** Takes the orders, and tells what came of each. Call it inside an action. */
export const takeOrders = (saga: Saga, given: Parsed<'orders.commit'>): OrdersReview => {
  const { senders, orders } = given.received
  const { current } = saga.info
  const years = [...new Set(orders.map(({ season }) => yearOf(season)))].sort((a, b) => a - b)
  const isInReach = (year: number): boolean => year <= yearOf(current) + ORDER_LIMITS.years
  const before = years
    .filter(
      (year) =>
        isInReach(year) &&
        (year >= yearOf(current) ||
          orders.some(({ season, activity }) => activity && yearOf(season) === year)),
    )
    .map((year) => gridOf(saga, year))
  const taker = new OrderTaker(saga, given)
  const { placed, problems } = taker
  const after = years
    .filter((year) => placed.some(({ season }) => yearOf(season) === year))
    .map((year) => gridOf(saga, year))
  const rows = placed.map(({ source: _source, saw, ...row }): OrderRow => {
    const cell = cellIn(after, row)
    const leader = 'activity' in cell ? cellIn(after, { ...row, who: cell.activity.who }) : cell
    // That a teacher is wanted twice is said in the teacher's own season.
    const warnings = [cell, leader].flatMap((one) => ('warnings' in one ? one.warnings : []))
    const clashes = [
      ...warnings.filter(({ clash }) => clash).map(({ text }) => text),
      ...labClashes(saga, after, row),
    ]
    return {
      ...row,
      before: cellIn(before, row),
      clashes: row.pick === 'none' ? [] : [...new Set(clashes)],
      saw: saw === describeCell(cell).slice(0, 1000) ? undefined : saw,
    }
  })
  const taken = rows.filter(({ pick }) => pick !== 'none')
  const told = (row: OrderRow, text: string): string => `${row.name}, ${saga.label(row.season)}: ${text}`
  const fruitful = new Set(
    [...placed, ...senders.filter(({ aging }) => Object.keys(aging).length)].map(({ source }) => source),
  )
  return {
    rows,
    grids: after.map((grid) => ({
      ...grid,
      rows: grid.rows.filter(({ id }) =>
        rows.some(({ who, season }) => who === id && yearOf(season) === grid.year),
      ),
    })),
    plans: taken
      .filter(({ stands }) => !stands)
      .map((row) => ({
        name: row.name,
        season: saga.label(row.season),
        summary: describeCell(cellIn(after, row)),
      })),
    clashes: clashesAmong(saga, taken, after),
    notes: senders.filter(({ note }) => note).map(({ player, note }) => ({ player, text: note })),
    dice: senders.flatMap(({ aging, doubt }) =>
      Object.entries(aging).map(([key, faces]) => ({
        key,
        label: `${saga.profiles.get(key.split(':')[1] ?? '')?.name}’s aging die: ${formatFaces(faces)}`,
        pick: taker.pickOf(key, doubt),
      })),
    ),
    waiting: playerTurns(saga)
      .filter(({ name, answered }) => !answered && !senders.some(({ player }) => player === name))
      .filter(({ name }) => !rows.some(({ who }) => taker.ownerOf(who) === name))
      .map(({ name }) => name),
    problems: problems.map(({ text }) => text),
    refusals: problems.filter(({ source }) => !fruitful.has(source)).map(({ text }) => text),
    warnings: [...new Set([...taker.warnings, ...senders.flatMap(({ doubt }) => doubt ?? [])])],
    remarks: rows.flatMap((row) => {
      const cell = cellIn(after, row)
      if (row.pick === 'none')
        return row.doubt && !senders.some(({ doubt }) => doubt === row.doubt)
          ? told(row, `“${row.first}” is not taken. ${row.doubt}`)
          : []
      return [
        ...(row.stands ? ['this is planned already, so the order changes nothing.'] : []),
        ...(!row.stands && 'id' in row.before && row.before.status === 'plan'
          ? [`this takes the place of “${row.before.title}”.`]
          : []),
        ...(row.saw ? [`the player saw “${row.saw}”, and it now comes to “${describeCell(cell)}”.`] : []),
        ...('warnings' in cell ? cell.warnings.filter(({ clash }) => !clash).map(({ text }) => text) : []),
      ].map((text) => told(row, text))
    }),
  }
}
