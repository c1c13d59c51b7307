import fc from 'fast-check'
import { expect, test } from 'vitest'
import { TraitItem } from '#shared/catalogue'
import { newSaga } from '../support/saga'
import { COUNTED, figuresOf, filled, magi, START } from './played-saga'

const copied = async (original) => {
  const saga = await newSaga()
  const item = TraitItem.parse(original)
  const name = ['Heirloom', ...(/\(\w+\)/.exec(original.name) ?? [])].join(' ')
  await saga.call('catalogue.save', { kind: 'traits', item: { ...item, name }, was: original.name })
  return { saga, name }
}

const agrees = async (original) => {
  const {
    kind,
    sizes: [size],
  } = original
  const { saga, name } = await copied(original)
  const hers = await figuresOf(await magi({ saga, traits: [{ name: filled(name), kind, size }] }))
  expect(hers).toEqual(await figuresOf(await magi({ traits: [{ name: filled(original.name), kind, size }] })))
  return hers
}

test('her copy of a Virtue or Flaw gives every total that the original gives', () =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom(...COUNTED), async (original) => void (await agrees(original))),
    { seed: 1220, numRuns: 12 },
  ))

test.each(['Inventive Genius', 'Enduring Constitution', 'Affinity with (Art)', 'Elemental Magic'])(
  'so does her copy of %s, and it counts',
  async (name) => {
    expect(await agrees(COUNTED.find((one) => one.name === name))).not.toEqual(await figuresOf(await magi()))
  },
)

test('her own Virtue counts for an assistant, keeps counting under a new name, and changes from its season on', async () => {
  const saga = await newSaga()
  const item = {
    name: 'Steady Hands',
    kind: 'virtue',
    sizes: ['minor'],
    type: 'General',
    changes: [{ total: 'labTotal', add: 4 }],
  }
  await saga.call('catalogue.save', { kind: 'traits', item })
  const { call, activityOf, closeYear } = await magi({
    saga,
    traits: [{ name: 'steady hands', kind: 'virtue' }],
  })
  const help = async (season) => {
    const { lines } = await call('seasons.preview', { season, activity: activityOf([0, 7]) })
    return lines.flatMap(({ totals }) => totals).find(({ label }) => label === 'Aurelia’s help').value
  }
  // Intelligence 2 and Magic Theory 4.
  expect(await help(START)).toBe(10)
  await call('seasons.fill', { season: START, activity: activityOf([0, 7]) })
  await closeYear()
  const later = { ...item, name: 'Sure Fingers', changes: [{ total: 'labTotal', add: 1 }] }
  await call('catalogue.save', { kind: 'traits', item: later, was: item.name })
  expect([await help(START), await help(START + 4)]).toEqual([10, 7])
  expect((await call('mend.check')).differences).toEqual([])
  await call('catalogue.remove', { kind: 'traits', name: later.name })
  expect([await help(START), await help(START + 4)]).toEqual([10, 6])
})
