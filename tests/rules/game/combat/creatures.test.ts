import { expect, test } from 'vitest'
import { fightingOf } from '#rules/game/combat/combat'
import { newFight } from '../../../support/fight'
import { Table } from '../../../support/table'

const waysOf = (kind, ...gear) => {
  const table = new Table()
  table.add('Ash', { kind, counts: { dex: 1, qik: 2, str: -3 }, scores: { Brawl: 2 } })
  table.play({ kind: 'equip', who: 'Ash', items: gear.map((name) => ({ name })) })
  return fightingOf(table.world, table.who('Ash'))
}

test.each([
  ['creature', [], ['Dodge']],
  ['familiar', ['bite', 'Talons'], ['Teeth', 'Claws', 'Dodge']],
  ['creature', ['Club'], ['Club', 'Dodge', 'Fist', 'Kick']],
  ['creature', ['Fist'], ['Fist', 'Dodge', 'Kick']],
  ['grog', ['Horn'], ['Dodge', 'Fist', 'Kick']],
])('a %s with %j fights with %j', (kind, gear, ways) =>
  expect(waysOf(kind, ...gear).map(({ name }) => name)).toEqual(ways),
)

test('claws have the figures of the Natural Weapons Table, and use Brawl', () => {
  const [{ initiative, attack, defence, damage }] = waysOf('creature', 'Claws')
  expect([initiative, attack, defence, damage].map(({ value }) => value)).toEqual([
    2 - 1,
    1 + 2 + 2,
    2 + 3 + 2,
    -3 + 2,
  ])
})

test('a creature with no weapon can grapple, and is told how to get one', async () => {
  const { add, start, quick, attack } = await newFight()
  await start([await add('Adder', { facts: { kind: 'creature' }, scores: { Brawl: 3 } })])
  await quick('foes', 'Bandit')
  await expect(attack('Adder', 'Bandit', 9, 2)).rejects.toThrow('Add Teeth, Claws or the like')
  expect(await attack('Adder', 'Bandit', 9, 2, { manoeuvre: 'grapple' })).toContain('12 against 7')
})
