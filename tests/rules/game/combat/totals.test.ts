import { expect, test } from 'vitest'
import { withPerson } from '../../../support/person'

// The core book's grog templates. A row is Initiative, Attack, Defence, Damage and Soak.
test.each([
  {
    name: 'Berserker',
    characteristics: { str: 3, sta: 2, dex: 2, qik: 1 },
    scores: { 'Great Weapon': [5, 'pole axe'], Brawl: [3, 'kicking'] },
    items: ['Pole Axe', 'Full metal scale armor'],
    combat: { 'Pole Axe': [2, 13, 7, 14, 9], Kick: [0, 6, 4, 6, 9] },
    carrying: { Encumbrance: [0], Burden: [3] },
  },
  {
    name: 'Grizzled Veteran',
    characteristics: { sta: 1, dex: 2, qik: 2 },
    scores: { 'Single Weapon': [8, 'heater shield'], Brawl: [3, 'kicking'] },
    items: ['Axe', 'Heater Shield', 'Full Metal Scale Armor'],
    combat: { 'Axe and Heater Shield': [-1, 15, 14, 6, 8], Kick: [-3, 6, 5, 3, 8] },
    carrying: { Encumbrance: [4], Burden: [4] },
  },
  {
    name: 'Hunter',
    characteristics: { sta: 1, dex: 2, qik: 2 },
    scores: { Bows: [4, 'shooting from cover'] },
    items: ['Partial heavy leather', 'short bow', 'arrows'],
    combat: { 'Short Bow, 15 paces': [-1, 9, 6, 6, 3] },
    carrying: { Encumbrance: [2], Burden: [2] },
  },
  {
    name: 'Specialist',
    characteristics: { str: 2, sta: 2, dex: 3, qik: 2 },
    scores: { 'Single Weapon': [7, 'Heater Shield'], Brawl: [5, 'dodging'] },
    virtues: ['Puissant Single Weapon'],
    items: ['Axe', 'Heater Shield', 'Full metal scale armor'],
    combat: { 'Axe and Heater Shield': [1, 17, 15, 8, 9], Fist: [0, 8, 7, 2, 9] },
    carrying: { Encumbrance: [2], Burden: [4] },
  },
])('the $name has the totals that the book prints', async ({ name, items, combat, carrying, ...sheet }) => {
  const { block } = await withPerson(sheet, items)
  expect(await block('Combat')).toMatchObject(combat)
  expect(await block('Equipment')).toMatchObject(carrying)
})

test.each([
  [-1, 2],
  [0, 2],
  [1, 1],
  [3, 0],
])('Burden 2 at Strength %i is Encumbrance %i, which comes off casting', async (str, encumbrance) => {
  const spells = [{ name: 'Spark', technique: 'Creo', form: 'Ignem', level: 5 }]
  const { block, read } = await withPerson({ characteristics: { str }, scores: { Creo: 10 }, spells }, [
    { name: 'Sack', load: 1, count: 3 },
    { name: 'Anvil', load: 30, stowed: true },
  ])
  expect((await block('Equipment')).Encumbrance).toEqual([encumbrance])
  expect((await read()).spells[0].castingTotal).toBe(10 - encumbrance)
})

test('Virtues and Flaws change the combat totals', async () => {
  const { block } = await withPerson({ virtues: ['Tough'], flaws: ['Lame', 'Missing Eye'] }, ['Sling'])
  expect(await block('Combat')).toMatchObject({
    Dodge: [-1, '', -3, '', 3],
    Fist: [-1, -2, -1, 0, 3],
    'Sling, 20 paces': [-4, -3, -1, 4, 3],
  })
})

test('a weapon too heavy warns, and one listed twice is refused', async () => {
  const { record } = await withPerson()
  const { warnings } = await record({ kind: 'equip', items: [{ name: 'Warhammer' }] })
  expect(warnings).toEqual(['Warhammer needs Strength +2, and Hamo has 0.'])
  await expect(record({ kind: 'equip', items: [{ name: 'Axe' }, { name: 'axe' }] })).rejects.toThrow('twice')
})

test('Magic Resistance is the Form and five times Parma, and the Form bonus a fifth rounded up', async () => {
  const { block } = await withPerson({
    facts: { kind: 'magus' },
    scores: { 'Parma Magica': [3, 'Mentem'], Ignem: 11, Terram: 4, Vim: 6 },
    flaws: ['Flawed Parma Magica (Terram)', 'Limited Magic Resistance (Vim)'],
  })
  expect(await block('Magic Resistance')).toMatchObject({
    Resistance: [15, 15, 15, 15, 15, 26, 15, 20, 11, 15],
    'Form bonus to Soak': [0, 0, 0, 0, 0, 3, 0, 0, 1, 2],
  })
})

test('a creature resists with its Might, and a grog not at all', async () => {
  const resistance = async (facts) => (await withPerson({ facts })).block('Magic Resistance')
  expect(await resistance({ might: 20 })).toEqual({ 'Against all Forms': [20] })
  expect(await resistance({})).toEqual({})
})
