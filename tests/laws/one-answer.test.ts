import fc from 'fast-check'
import { expect, test } from 'vitest'
import { simulationFor } from '#saga/apprentices/simulation'
import { magi, plans, START } from './played-saga'

const outcomes = (entries) =>
  entries.map(({ season, kind, people, effects, dice, account }) => ({
    season,
    kind,
    people,
    effects,
    dice,
    account,
  }))

/** Everyone has a routine, so that no planner has a season to choose. */
const planned = async (given) => {
  const saga = await magi()
  for (const [index, id] of saga.people.entries())
    await saga.call('seasons.setRoutine', {
      people: [id],
      routine: Array(4).fill(saga.activityOf([index, 2])),
    })
  await saga.plan(given)
  const before = (await saga.call('journal.list')).map(({ id }) => id)
  const written = async () =>
    outcomes((await saga.call('journal.list')).filter(({ id }) => !before.includes(id)))
  return { ...saga, written }
}

test('a year comes out the same in a preview, at its end, season by season, as years pass, and in a replay', () =>
  fc.assert(
    fc.asyncProperty(plans, fc.nat().map(String), async (given, seed) => {
      const [whole, stepwise, passing] = [await planned(given), await planned(given), await planned(given)]
      const draft = { year: 1220, seed }
      const { items } = await whole.call('yearEnd.preview', { draft })
      await whole.call('yearEnd.commit', { draft })
      const year = await whole.written()
      expect(year).toEqual(expect.arrayContaining(outcomes(items)))
      expect(year).toHaveLength(items.length)
      expect((await whole.call('mend.check')).differences).toEqual([])

      for (let closed = 0; closed < 3; closed++) await stepwise.call('seasons.close', { seed })
      await stepwise.call('yearEnd.commit', { draft })
      expect(await stepwise.written()).toEqual(year)

      await passing.call('years.pass', { years: 1, seed })
      expect(await passing.written()).toEqual(year)
    }),
    { seed: 1220, numRuns: 6 },
  ))

test('a curriculum foresees what the seasons then give', () =>
  fc.assert(
    fc.asyncProperty(
      plans,
      fc.array(fc.constantFrom(0, 2, 3, 6), { minLength: 4, maxLength: 4 }),
      async (given, hers) => {
        // Study from vis hangs on a die, which a curriculum does not throw.
        const others = given.filter(({ doing: [who, choice] }) => who === 1 && choice !== 1)
        const {
          session,
          call,
          people: [id],
          activityOf,
          closeYear,
        } = await planned(others)
        const simulation = simulationFor(session.saga, { id, name: 'Aurelia' }, [])
        for (const [ahead, choice] of hers.entries()) {
          simulation.open(START + ahead)
          simulation.play({
            assistants: [],
            store: 'covenant',
            form: 'Vim',
            setting: 'alone',
            ...activityOf([0, choice]),
          })
        }
        const foreseen = simulation.open(START + 4).world.state
        for (const [ahead, choice] of hers.entries())
          await call('seasons.fill', { season: START + ahead, activity: activityOf([0, choice]) })
        await closeYear()
        const learning = ({ characters }) =>
          [...characters.values()].map(({ xp, spells }) => [xp, [...spells.keys()]])
        expect(learning(session.saga.at().state)).toEqual(learning(foreseen))
      },
    ),
    { seed: 1220, numRuns: 6 },
  ))

test('a die that the app rolled is not called the table’s once its entry has been changed', async () => {
  const { call } = await planned([{ doing: [0, 1], ahead: 0 }])
  await call('seasons.close', { seed: 'one' })
  const [{ id, input, dice }] = await call('journal.list', { kinds: ['studyVis'] })
  await call('journal.change', { id, input: { ...input, note: 'In the cellar' } })
  expect(await call('journal.entry', { id })).toMatchObject({
    dice,
    account: { rolls: expect.arrayContaining([expect.objectContaining({ typed: false })]) },
  })
})
