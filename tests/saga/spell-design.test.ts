import { expect, test } from 'vitest'
import { newSaga, season } from '../support/saga'

const PILUM = { name: 'Pilum of Fire', technique: 'Creo', form: 'Ignem', level: 20 }
const LAMP = { name: 'Lamp without Flame', technique: 'Creo', form: 'Ignem', level: 10 }
const SPEAR = {
  ...PILUM,
  name: 'Spear of the Far Hearth',
  level: 25,
  range: 'Sight',
  duration: 'Momentary',
  target: 'Individual',
  design: { base: 10, guideline: 'Flames of +15 damage' },
}

/** In an aura of 5, with Magic Theory 5, their Creo Ignem Lab Totals are 50, 30 and 20. */
const covenant = async () => {
  const saga = await newSaga()
  await saga.call('journal.record', { event: { kind: 'covenant', set: { aura: 5 } } })
  const magus = (name, Ignem, more = {}) =>
    saga.add(name, { facts: { kind: 'magus' }, scores: { Creo: 10, Ignem, 'Magic Theory': 5 }, ...more })
  const ids = {
    Ardea: await magus('Ardea', 30),
    Brutus: await magus('Brutus', 10),
    Cato: await magus('Cato', 0),
  }
  await saga.add('Odo', { facts: { kind: 'grog' } })
  const puts = [PILUM, LAMP].map((value) => ({
    list: 'spells',
    key: `${value.name.toLowerCase()} ${value.level}`,
    value,
  }))
  await saga.call('journal.record', { event: { kind: 'sheet', who: ids.Brutus, puts } })
  const ask = (more = {}) => saga.call('lab.inventors', { spell: SPEAR, ...more })
  const rows = async (more = {}) =>
    (await ask(more)).inventors.map(({ name, labTotal, seasons }) => [name, labTotal.value, seasons])
  return { ...saga, ids, ask, rows }
}

test('each magus needs the seasons in which the Lab Total’s excess adds up to the level', async () => {
  const { rows } = await covenant()
  expect(await rows()).toEqual([
    ['Ardea', 50, 1],
    ['Brutus', 30, 5],
    ['Cato', 20, null],
  ])
})

test('a known spell is offered as similar, and the highest that counts adds its magnitude', async () => {
  const { ask, rows } = await covenant()
  // Four guidelines of Creo Ignem have level 10, so the Pilum’s cannot be told from its base level.
  expect(
    (await ask()).similar.map(({ name, likeness, counts, bonus }) => [name, likeness, counts, bonus]),
  ).toEqual([
    ['Pilum of Fire', 'base', false, 4],
    ['Lamp without Flame', 'arts', false, 2],
  ])
  const rulings = { 'pilum of fire 20': true, 'lamp without flame 10': true }
  expect((await rows({ rulings }))[1]).toEqual(['Brutus', 34, 3])
})

test('the plan starts in the first free season, and teaches the spell in the seasons foretold', async () => {
  const { ask, call, ids } = await covenant()
  await call('seasons.fill', {
    season: season('Spring 1220'),
    activity: { kind: 'other', who: ids.Ardea, title: 'Away', shares: [] },
  })
  const [{ from, activity, seasons }] = (await ask()).inventors
  expect(from).toBe(season('Summer 1220'))
  await call('seasons.fill', { season: from, activity, seasons })
  await call('seasons.close', {})
  await call('seasons.close', {})

  // Its guideline is now known for certain, so it counts for the next design without a tick.
  const { similar } = await ask({
    spell: { ...SPEAR, name: 'Dart', range: 'Touch', level: 15 },
    at: season('Spring 1220'),
  })
  expect(similar[0]).toMatchObject({
    name: SPEAR.name,
    likeness: 'guideline',
    counts: true,
    knownBy: [{ name: 'Ardea' }],
  })
})

test('a Range that needs a Virtue says who lacks it', async () => {
  const { ask } = await covenant()
  const [{ warnings }] = (await ask({ spell: { ...SPEAR, range: 'Road' } })).inventors
  expect(warnings).toContain('Ardea does not have Faerie Magic.')
})

test('guidelines come from the saga’s books, and the GM can add one', async () => {
  const { call } = await newSaga()
  const arts = { technique: 'Perdo', form: 'Herbam' }
  await call('catalogue.save', { kind: 'guidelines', item: { ...arts, name: 'A hedge parts', level: 1 } })
  expect((await call('lab.guidelines', arts)).map(({ level }) => level)).toEqual([1, 2, 3, 4, 5])
})
