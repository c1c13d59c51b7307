import { expect, test } from 'vitest'
import { withinFoci } from '#rules/planning/off-stage/focus'
import { newSaga } from '../../../support/saga'
import { Table } from '../../../support/table'

const { rules } = new Table().world

test.each([
  ['Fire', 'Pilum of Fire', 'Lamp without Flame'],
  ['flames', 'Ball of Abysmal Flame', 'Moonbeam'],
  ['damage', 'The Incantation of Lightning', 'Palm of Flame'],
  ['self transformation', 'Cloak of Black Feathers', 'Curse of Circe'],
  ['necromancy', 'Lay to Rest the Haunting Spirit', 'The Call to Slumber'],
  ['erasing memories', 'Loss of But a Moment’s Memory', 'Recollection of Memories Never Quite Lived'],
  ['vines', 'Trap of the Entwining Vines', 'Piercing Shaft of Wood'],
  ['Creo Ignem', 'Moonbeam', 'Gloom of Evening'],
])('a Focus in %s covers %s, and not %s', (field, ...names) => {
  const spells = names.map((name) => ({ requisites: [], ...rules.catalogue.named('spells', name) }))
  expect(spells.map(({ technique }) => technique)).not.toContain(undefined)
  expect(spells.map(withinFoci(rules, [field]))).toEqual([true, false])
})

test('a generated magus has the spells within the GM’s Focus ticked, or she is told that there are none', async () => {
  const { call } = await newSaga()
  const made = (field) =>
    call('npc.preview', {
      name: 'Fulk',
      magus: {
        house: 'Flambeau',
        years: 10,
        seed: 'one',
        arts: ['Creo', 'Ignem'],
        traits: [`Major Magical Focus (${field})`],
        spells: ['Pilum of Fire', 'Moonbeam'],
      },
    })
  const { sheet, warnings } = await made('fire')
  const ticked = sheet.spells.filter(({ focus }) => focus).map(({ name }) => name)
  expect([ticked.includes('Pilum of Fire'), ticked.includes('Moonbeam'), warnings]).toEqual([true, false, []])
  expect((await made('cheese')).warnings.join()).toMatch(/within the Focus \(cheese/i)
})
