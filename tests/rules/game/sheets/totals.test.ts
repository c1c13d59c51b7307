import { expect, test } from 'vitest'
import { newSession } from '../../../support/saga'
import { withPerson } from '../../../support/person'

/** The core book's Darius of Flambeau at 87, with two of his spells. */
const darius = async (more = {}) => {
  const saga = await withPerson({
    facts: { kind: 'magus', longevity: 7, livingConditions: 1 },
    age: 87,
    characteristics: { int: 3, per: 1, str: 2, pre: -3, com: -1, dex: 1, qik: 2 },
    virtues: ['The Gift', 'Puissant Perdo', 'Fast Caster'],
    // prettier-ignore
    scores: {
      Creo: 10, Intellego: 6, Muto: 4, Perdo: 18, Rego: 9, Animal: 5, Aquam: 6, Corpus: 15, Ignem: 6, Vim: 8,
      'Artes Liberales': 4, Philosophiae: 2, Concentration: [3, 'Spells'], Finesse: [4, 'Precision'], Latin: 4,
      'Magic Theory': [5, 'Inventing Spells'], 'Parma Magica': [5, 'Corpus'], Penetration: [6, 'Perdo'],
      'Profession: Scribe': 2, 'Mastery: Dust to Dust': 1, 'Mastery: The Chirurgeon’s Healing Touch': 1,
    },
    spells: [
      { name: 'Dust to Dust', technique: 'Perdo', form: 'Corpus', level: 15 },
      { name: 'The Chirurgeon’s Healing Touch', technique: 'Creo', form: 'Corpus', level: 20, ritual: true },
    ],
    ...more,
  })
  await saga.record({ kind: 'masteryAbilities', spell: 'Dust to Dust', abilities: ['Penetration'] })
  return saga
}

const PE_CO = [3, 3]
const pairsOf = ({ totals }, [row, column]) =>
  Object.fromEntries(totals.pairs.map(({ id, totals }) => [id, totals[row][column]]))
const listed = ({ totals }) => totals.groups.flatMap((group) => group.totals)
const values = (totals) => Object.fromEntries(totals.map(({ label, value }) => [label, value]))

test('Darius’s fifty pairs', async () => {
  const { read } = await darius()
  const { casting, fatiguing, effortless, lab } = pairsOf(await read(), PE_CO)
  // Perdo 18 + 3, Corpus 15 and Stamina 0; in the laboratory, Intelligence 3 Magic Theory 5 and an aura of 3.
  expect([casting, fatiguing, effortless, lab].map(({ value }) => value)).toEqual([36, 18, 7, 44 + 3])
  expect((await read()).totals.pairs.map(({ totals }) => totals.flat().length)).toEqual([50, 50, 50, 50])
})

test('his Penetration is the Casting Total less the level, with the Ability, its speciality and Mastery', async () => {
  const spells = Object.fromEntries((await (await darius()).read()).spells.map((one) => [one.name, one]))
  expect(spells['Dust to Dust']).toMatchObject({
    castingTotal: 37,
    penetration: { value: 37 - 15 + 6 + 1 + 1 },
  })
  // The book prints +32 for this Ritual, with Artes Liberales and Philosophiae.
  expect(spells['The Chirurgeon’s Healing Touch']).toMatchObject({
    casting: { value: 32 },
    penetration: { value: 32 - 20 + 6 },
  })
})

test('his rolls, limits, writing and teaching', async () => {
  expect(values(listed(await (await darius()).read()))).toEqual({
    'Fast casting speed': 2 + 4 + 3,
    Aiming: 1 + 4,
    Concentration: 0 + 3 + 1,
    'Avoiding Twilight': 0 + 3 + 2,
    'Comprehending Twilight': 3,
    'Aging roll': 9 - 1 - 7,
    'Recovery, untended': 0,
    'Pawns of vis in the laboratory': 10,
    'Writes at Quality, once at Latin 5': -1 + 6,
    'Highest summa, on Perdo': 9,
    'Summa points a season': -1 + 4,
    'Copying points a season': 6 + 2,
    'Levels of Lab Texts a season': 4 * 20,
    'Teaches one pupil at': -1 + 3 + 6,
    'Teaches a class at': -1 + 3,
  })
})

test('a Deficiency halves every total of its Art, and a barred way of casting has no table', async () => {
  const { read } = await darius({ flaws: ['Deficient Perdo', 'Difficult Spontaneous Magic'] })
  const { casting, fatiguing, effortless } = pairsOf(await read(), PE_CO)
  expect([casting.value, fatiguing.value, effortless]).toEqual([18, 9, undefined])
})

test('each total that is rolled comes to itself and the die, less any wounds', async () => {
  const { read, call, record } = await darius()
  const whole = await read()
  await record({ kind: 'wound', severity: 'medium' })
  const sheet = await read()
  expect(sheet.totals).toEqual(whole.totals)
  const rolled = async ({ rolling }, more = {}) =>
    (await call('rolls.preview', { ...rolling, values: { ...rolling.values, ...more }, dice: { roll: [6] } }))
      .account.lines[0].totals
  const unhindered = ['Comprehending Twilight', 'Aging roll', 'Recovery, untended', 'Soak']
  const fist = sheet.blocks
    .find(({ title }) => title === 'Combat')
    .rows.find(([name]) => name === 'Fist')
    .filter((cell) => cell.rolling)
  const all = [
    ...listed(sheet).filter(({ rolling }) => rolling),
    ...fist,
    sheet.characteristicTotals.int,
    sheet.abilities[0].inUse,
  ]
  expect(all).toHaveLength(7 + 4 + 2)
  for (const sum of all)
    expect([sum.label, (await rolled(sum))[0].value]).toEqual([
      sum.label,
      sum.value + 6 - (unhindered.includes(sum.label) ? 0 : 3),
    ])
  const { penetration } = sheet.spells.find(({ name }) => name === 'Dust to Dust')
  expect(values(await rolled(penetration, { aura: 0 }))['Penetration Total']).toBe(penetration.value + 6 - 3)
  expect((await rolled(pairsOf(sheet, PE_CO).fatiguing, { aura: 0 }))[0].value).toBe(
    Math.floor((36 + 6 - 3) / 2),
  )
})

test('a shared Parma is 3 lower, for its magus and for those whom it covers', async () => {
  const rows = await (await darius()).block('Magic Resistance')
  const against = (form) =>
    ['Resistance', 'While sharing the Parma', 'Those whom it covers'].map((row) => rows[row][form])
  expect([against(0), against(3)]).toEqual([
    [5 + 25, 5 + 10, 10],
    [15 + 30, 15 + 15, 15],
  ])
  const weak = await (
    await withPerson({ facts: { kind: 'magus' }, scores: { Animal: 4, 'Parma Magica': 2 } })
  ).block('Magic Resistance')
  expect([weak['While sharing the Parma'][0], weak['Those whom it covers'][0]]).toEqual([4, 0])
})

test('a rider adds Ride, up to 3, to Attack and Defence', async () => {
  const { block } = await withPerson({ scores: { 'Single Weapon': 5, Ride: 5 } }, ['Long Sword'])
  const [initiative, attack, defence, ...rest] = (await block('Combat'))['Long Sword']
  expect(await block('Combat, at times')).toEqual({
    'Long Sword (mounted)': [initiative, attack + 3, defence + 3, ...rest],
  })
})

test('the best relic that is carried gives ten times its True Faith', async () => {
  const relics = [
    { name: 'A thorn', faith: 1 },
    { name: 'A tooth', faith: 2 },
    { name: 'A skull', faith: 5, stowed: true },
  ]
  expect(await (await withPerson({}, relics)).block('Magic Resistance')).toEqual({
    'Against all Forms': [20],
  })
})

test('in the older editions’ samples, every total that takes a die can be rolled', async () => {
  const { call, path } = newSession()
  for (const { id: sample } of await call('saga.samples')) {
    await call('saga.sample', { path: `${path}-${sample}.saga`, sample })
    for (const { id } of (await call('people.list')).slice(0, 3)) {
      const sheet = await call('people.sheet', { id })
      const all = [
        ...listed(sheet),
        ...sheet.totals.pairs.map(({ totals }) => totals[0][0]),
        ...sheet.spells.slice(0, 1).map(({ casting }) => casting),
      ]
      for (const { rolling } of all.filter((one) => one.rolling))
        expect(await call('rolls.preview', { ...rolling, seed: 'table' })).toMatchObject({ thrown: true })
    }
  }
}, 30_000)
