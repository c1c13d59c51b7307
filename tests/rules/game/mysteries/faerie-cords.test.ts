import { expect, test } from 'vitest'
import { rollerOf } from '#rules/game/casting/roller'
import { labBotchDice } from '#rules/game/laboratory/hazards'
import { reckon, term, total } from '#rules/engine/total'
import { newFight } from '../../../support/fight'
import { Table, totalOf } from '../../../support/table'

const who = 'Runa'
const familiar = { name: 'Thistle', technique: 'Muto', form: 'Herbam', leaden: 1, iron: 2, tin: 3 }
const SPELL = { who, spell: 'Glow', technique: 'Creo', form: 'Ignem', level: 5 }

const bound = (setting = {}) => {
  const table = new Table({ aura: 3, ...setting })
  table.magus(who, { scores: { Creo: 10 } })
  table.play({ kind: 'familiar', who, familiar })
  return table
}
const rolled = (table, roll, values, label) =>
  totalOf(table.preview({ kind: 'roll', roll, values }, { roll: [5], casting: [5] }, 'seed'), label).value
const tick = (table, roll, words) =>
  rollerOf(table.world, table.who(who), { roll }).ticks.find(({ when }) => when.includes(words)).value

test.each([
  ['Divine', 2, 1],
  ['Infernal', 2, 2],
  ['Faerie', 2, 0],
  ['Divine', 0, 0],
])('in a %s aura of %i, the cords add %i botch dice', (realm, aura, more) => {
  const table = bound({ realm, aura })
  expect(rolled(table, 'casting', SPELL, 'Botch dice')).toBe(1 + aura + more)
  expect(labBotchDice(table.world, table.who(who), [term('Experiment', 1)]).value).toBe(1 + more)
})

test.each([
  ['resisting Divine', 4],
  ['touching iron', 3],
  ['outside any aura', 2],
])('%s, a die of 5 makes %i', (words, sum) => {
  const table = bound()
  const values = { who, characteristic: 'sta' }
  expect(rolled(table, 'ability', values, 'Total')).toBe(5)
  expect(rolled(table, 'ability', { ...values, applies: [tick(table, 'ability', words)] }, 'Total')).toBe(sum)
})

test('touching iron hinders a spell, and a holy object adds botch dice to it', () => {
  const table = bound()
  const cast = (words, label) =>
    rolled(table, 'casting', { ...SPELL, applies: [tick(table, 'casting', words)] }, label)
  expect([cast('touching iron', 'Casting Total'), cast('holy object', 'Botch dice')]).toEqual([
    10 + 3 + 5 - 2,
    2,
  ])
})

test.each([
  [3, [0, 0]],
  [0, [-3, 3]],
])(
  'living in an aura of %i, the tin cord adds %j to recovery and aging, for maga and familiar',
  (aura, terms) => {
    const { world, state } = bound({ aura })
    for (const one of state.characters.values())
      expect(
        ['recovery', 'agingTotal'].map(
          (name) => reckon(world.rules, name, total('', []), { who: one }).value,
        ),
      ).toEqual(terms)
    expect(state.characters.size).toBe(2)
  },
)

test.each([
  [3, 'Terram', -2],
  [3, 'Animal', 0],
  [0, 'Animal', -3],
  [0, 'Terram', -5],
])('in a fight in an aura of %i, Soak against a weapon of %s is %i', async (aura, form, soak) => {
  const { add, call, start, quick, attack, total } = await newFight()
  const runa = await add(who, { facts: { kind: 'magus' } })
  await call('journal.record', { event: { kind: 'familiar', who: runa, familiar } })
  await start([runa], { aura })
  await quick('foes', 'Bandit', { form })
  await attack('Bandit', who, 5, 2)
  expect(await total('Soak')).toBe(soak)
})
