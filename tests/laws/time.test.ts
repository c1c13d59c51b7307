import fc from 'fast-check'
import { expect, test } from 'vitest'
import { allPlans } from '#saga/bookings'
import { back, commandOf, holds, START, waysOn } from './moving-on'

const isSwimming = ({ kind, shares }) => kind === 'practice' && shares[0].subject === 'Swim'

const law = async ({ call, session }, { now, sources, elders, planned }) => {
  const entries = await call('journal.list', { at: now + 40 })
  const died = (who) =>
    entries.find(({ effects }) => effects.some((one) => one.who === who && one.set?.died))?.season ?? Infinity
  const due = []
  for (let season = START; season < now; season++) {
    for (const { id, place, since } of sources)
      if (season % 4 === place && season >= since) due.push(`${season} harvest:${id}`)
    for (const { id, since } of elders)
      if (season % 4 === 3 && season >= since && season <= died(id)) due.push(`${season} aging:${id}`)
  }
  const done = entries
    .filter(
      ({ kind, season, input }) =>
        ['harvest', 'aging', 'waiver'].includes(kind) && season <= died(input.who ?? ''),
    )
    .map(({ season, kind, input }) => `${season} ${input.of ?? kind}:${input.who ?? input.source}`)
  const owed = (await call('owed.list')).map(({ season, key }) => `${season} ${key}`)
  expect([...done, ...owed].sort()).toEqual(due.sort())
  const kept = [
    ...entries.map(({ input }) => input),
    ...allPlans(session.saga).map(({ activity }) => activity),
  ]
  expect(kept.filter(isSwimming)).toHaveLength(planned.length)
}

const command = commandOf(law)

test('however the saga moves on, each aging roll and harvest is done once or owed, and no plan vanishes', () =>
  holds(
    [
      ...waysOn(command),
      command('someone old', fc.nat(9), async ({ add }, model, by) => {
        const since = back(model, by)
        model.elders.push({ id: await add(`Elder ${model.elders.length}`, { age: 40 }, since), since })
      }),
      command('plan', fc.nat(5), async ({ call, add }, { now, planned }, ahead) => {
        const who = await add(`Swimmer ${planned.length}`, { age: 15 })
        await call('seasons.fill', {
          season: now + ahead,
          activity: { kind: 'practice', who, shares: [{ subject: 'Swim' }] },
        })
        planned.push(who)
      }),
      command('remove an entry, and undo', fc.nat(), async (saga, model, which) => {
        const steps = await saga.call('journal.list', { kinds: ['harvest', 'waiver'] })
        if (!steps.length) return
        await saga.call('journal.remove', { id: steps[which % steps.length].id })
        await law(saga, model)
        await saga.call('saga.undo')
      }),
    ],
    () => ({ elders: [], planned: [] }),
  ))
