import { expect, test } from 'vitest'
import { newFight } from '../../../support/fight'

const SWORD = 'Sword: harming human and animal bodies'

/** Wat has Attack 9, Defence 8 and Soak 6 without any item of quality. */
const armed = async (...devices) => {
  const fight = await newFight()
  const { call, add, start, fighter } = fight
  const wat = await add('Wat', { scores: { 'Single Weapon': 5 } })
  const items = ['Long Sword', 'Round Shield', 'Partial Chain Mail', 'Mace'].map((name) => ({
    name,
    load: 0,
  }))
  await call('journal.record', { event: { kind: 'equip', who: wat, items } })
  for (const device of devices)
    await call('journal.record', {
      event: { kind: 'item', holder: wat, device: { name: 'Biter', kind: 'other', ...device } },
    })
  await start([wat])
  const totals = async () => {
    const { Attack, Defence, Soak } = (await fighter('Wat')).totals
    return [Attack, Defence, Soak].map(({ value }) => value)
  }
  return { ...fight, totals }
}

test.each([
  [[], [9, 8, 6]],
  [[{ quality: SWORD }], [13, 8, 6]],
  [[{ quality: SWORD, qualityLimit: 2 }], [11, 8, 6]],
  [
    [{ quality: SWORD }, { quality: SWORD, qualityLimit: 2 }],
    [13, 8, 6],
  ],
  [
    [{ quality: 'Shield: protection' }, { quality: 'Armour: protecting wearer' }],
    [9, 13, 13],
  ],
  [[{ quality: 'Bow: destroying things at a distance' }], [9, 8, 6]],
])('with %j, Attack, Defence and Soak are %j', async (devices, figures) =>
  expect(await (await armed(...devices)).totals()).toEqual(figures),
)

test('a sword of quality adds to the blow once, and not to a mace’s', async () => {
  const { attack, quick } = await armed({ quality: SWORD })
  await quick('foes', 'Bandit', { soak: 50 })
  expect(await attack('Wat', 'Bandit', 2, 2)).toContain('15 against 7')
  expect(await attack('Wat', 'Bandit', 2, 2, { weapon: 'Mace and Round Shield' })).toContain('10 against 7')
})

test('a bonus against some foes alone is a tick, and takes the place of another weapon’s', async () => {
  const { fighter, step, totals } = await armed(
    { quality: 'Iron: harming or repelling faeries' },
    { name: 'Edge', quality: SWORD },
  )
  expect((await fighter('Wat')).ticks).toEqual([
    { value: 'Biter', name: 'Biter', when: 'striking faeries with it, +7' },
  ])
  expect(await totals()).toEqual([13, 8, 6])
  await step('stance', 'Wat', { applies: ['Biter'] })
  expect(await totals()).toEqual([16, 8, 6])
})
