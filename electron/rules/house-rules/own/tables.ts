import { z } from 'zod'
import { Characteristic, CHARACTERISTIC_NAMES } from '#shared/character'
import { amount, choice, many, name, whole } from '#shared/fields'
import { listed, plain } from '#shared/words'
import { TABLES } from '#rules/game/tables'
import { Named, ownKind } from './kind'

/** Each table's form starts as the book has it. */

const from = whole('From a total of', -999, 999)
const rising = <Row extends { from: number }>(rows: readonly Row[]): Row[] =>
  rows.toSorted((a, b) => a.from - b.from)
const lines = <Row extends { from: number }>(rows: readonly Row[], says: (row: Row) => string): string =>
  `${rising(rows)
    .map((row, place) => `${place ? `from ${plain(row.from)}` : 'At first'}, ${says(row)}`)
    .join('; ')}.`

const RESULTS = {
  none: 'No apparent aging',
  looks: 'Looks a year older',
  any: 'An Aging Point anywhere',
  named: 'An Aging Point in each of these',
  crisis: 'Crisis',
}
const AgingRow = z.object({
  from,
  result: choice('Result', RESULTS),
  named: many(Characteristic, 'Characteristics', { rare: true }).default([]),
})

export const agingTable = ownKind({
  id: 'aging-table',
  title: 'Change the aging table',
  hint: 'What each Aging Total brings.',
  settings: Named.extend({
    rows: many(AgingRow, 'Rows')
      .min(1)
      .default(
        TABLES.aging.map(({ from, result }) =>
          typeof result === 'string'
            ? { from, result, named: [] }
            : { from, result: 'named', named: [...result] },
        ),
      ),
  }),
  says: ({ rows }) =>
    lines(rows, ({ result, named }) =>
      result === 'named'
        ? listed(named.map((one) => CHARACTERISTIC_NAMES[one]))
        : RESULTS[result].toLowerCase(),
    ),
  workings: ({ rows }) => ({
    settles: ['agingTotal'],
    tables: {
      aging: rising(rows).map(({ from, result, named }) => ({
        from,
        result: result === 'named' ? named : result,
      })),
    },
  }),
})

const CrisisRow = z.object({
  from,
  name: name('Result'),
  easeFactor: whole('Ease Factor to survive', 0, 50).optional(),
  cureLevel: whole('Creo Corpus level that cures it', 1, 200, { hint: 'Blank if it cannot kill' }).optional(),
})

export const crisisTable = ownKind({
  id: 'crisis-table',
  title: 'Change the crisis table',
  hint: 'How bad each Crisis Total is.',
  settings: Named.extend({
    rows: many(CrisisRow, 'Rows')
      .min(1)
      .default(
        TABLES.crises.map(({ easeFactor, cureLevel, ...row }) => ({
          ...row,
          easeFactor: easeFactor ?? undefined,
          cureLevel: cureLevel ?? undefined,
        })),
      ),
  }),
  says: ({ rows }) =>
    lines(rows, ({ name, easeFactor }) => (easeFactor ? `${name} (Ease Factor ${easeFactor})` : name)),
  workings: ({ rows }) => ({
    settles: ['crisisTotal'],
    tables: {
      crises: rising(rows).map(({ easeFactor = null, cureLevel = null, ...row }) => ({
        ...row,
        easeFactor,
        cureLevel,
      })),
    },
  }),
})

const AuraRow = z.object({
  level: whole('From an aura of', 0, 10),
  always: amount('Always within', 0, 100),
  half: amount('Half the time', 0, 100),
  visits: amount('Frequent visits', 0, 100),
})

export const auraWarpingTable = ownKind({
  id: 'aura-warping-table',
  title: 'Change Warping from auras',
  hint: 'Warping Points a year, by the aura and the time spent in it.',
  settings: Named.extend({ rows: many(AuraRow, 'Points a year').default([...TABLES.auraWarping]) }),
  says: ({ rows }) =>
    `Warping Points a year when always, half the time or often within: ${rows
      .map(({ level, always, half, visits }) => `aura ${level}, ${always} / ${half} / ${visits}`)
      .join('; ')}.`,
  workings: ({ rows }) => ({ tables: { auraWarping: rows.toSorted((a, b) => a.level - b.level) } }),
})
