import fc from 'fast-check'
import { expect, test } from 'vitest'
import { back, commandOf, holds, waysOn } from './moving-on'

const STOCK = 200

/** Each source gives 3, each study takes 2, and the model counts what was spent. */
const law = async ({ call }, { spent, studies, now }) => {
  const { total, ledger } = await call('vis.view')
  const harvests = await call('journal.list', { kinds: ['harvest'] })
  const studied = await call('journal.list', { kinds: ['studyVis'] })
  const once = new Set(harvests.map(({ season, input }) => `${season >> 2} ${input.source}`))
  expect(total).toBe(STOCK + 3 * once.size - spent - 2 * studied.length)
  expect(ledger.reduce((sum, { pawns }) => sum + pawns, 0)).toBe(total)
  expect(new Set(studied.map(({ input }) => input.who)).size).toBe(studied.length)
  expect(studied.length).toBeGreaterThanOrEqual(studies.filter((season) => season < now - 8).length)
}

const command = commandOf(law)
const spending = (pawns) => ({ kind: 'vis', art: 'Vim', pawns: -pawns })
const dated = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.nat(9))

test('every pawn that comes or leaves is in exactly one entry', () =>
  holds(
    [
      ...waysOn(command),
      command('spend', dated, async ({ call }, model, [pawns, by]) => {
        await call('journal.record', { event: spending(pawns), at: back(model, by) })
        model.spent += pawns
      }),
      command('spend, undo and redo', dated, async ({ call }, model, [pawns, by]) => {
        await call('journal.record', { event: spending(pawns), at: back(model, by) })
        for (const way of ['undo', 'redo', 'undo']) await call(`saga.${way}`)
      }),
      command('transfer', dated, async ({ call }, model, [pawns, by]) => {
        const event = { kind: 'visTransfer', to: 'c1', art: 'Vim', pawns }
        await call('journal.record', { event, at: back(model, by) })
      }),
      command('study, clicked twice', fc.nat(3), async ({ call, add }, model, by) => {
        const season = back(model, by)
        const who = await add(
          `Magus ${model.studies.length}`,
          { facts: { kind: 'magus' }, scores: { Vim: 10 } },
          season,
        )
        const activity = { kind: 'studyVis', who, art: 'Vim', store: 'covenant', pawns: 2 }
        for (let clicks = 2; clicks; clicks--)
          await call('seasons.fill', { season, activity, dice: { study: [2] } })
        model.studies.push(season)
      }),
    ],
    () => ({ spent: 0, studies: [] }),
    ({ call }) => call('journal.record', { event: spending(-STOCK) }),
  ))
