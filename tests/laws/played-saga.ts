import fc from 'fast-check'
import { BOOKS } from '#rules/catalogue/index'
import { newSaga, season } from '../support/saga'

export const START = season('Spring 1220')
export const NAMES = ['Aurelia', 'Berthold', 'Clothilde']

const CHOICES = {
  Art: 'Ignem',
  Form: 'Ignem',
  Technique: 'Creo',
  Ability: 'Magic Theory',
  Characteristic: 'Intelligence',
  Realm: 'Magic',
}
export const filled = (name) => name.replace(/\((\w+)\)/g, (_, asked) => CHOICES[asked] ?? 'Forest')

/** The Virtues and Flaws that change a figure. */
export const COUNTED = BOOKS.items('traits').filter(({ modifiers, marks }) => modifiers ?? marks)

const COLD_LAMP = { name: 'Cold Lamp', technique: 'Creo', form: 'Ignem', level: 15 }
const PILUM = { name: 'Pilum of Fire', technique: 'Creo', form: 'Ignem', level: 20 }

/** Three magi who depend on each other, with a book, a vis source and a laboratory. */
export const magi = async ({
  names = NAMES,
  title = 'De Igne',
  place = 'The Well',
  traits = [],
  saga = undefined,
} = {}) => {
  saga ??= await newSaga()
  const people = []
  for (const [index, name] of names.entries()) {
    const scores = {
      Latin: 5,
      'Artes Liberales': 1,
      'Magic Theory': 4,
      'Parma Magica': 2,
      Creo: 9,
      Ignem: 6 + 3 * index,
      Vim: 5,
    }
    const sheet = {
      facts: { kind: 'magus' },
      age: 40 + 12 * index,
      characteristics: { int: 2 },
      spells: [PILUM],
    }
    people.push(await saga.add(name, { ...sheet, scores, traits: index ? [] : traits }))
  }
  const record = async (event) => (await saga.call('journal.record', { event })).id
  const book = await saga.shelve({ title, subject: 'Ignem', level: 16, quality: 11 })
  const source = await record({ kind: 'visSource', source: { name: place, art: 'Vim', pawns: 3 } })
  await record({ kind: 'vis', art: 'Ignem', pawns: 40 })
  const activityOf = ([index, choice]) => {
    const [who, other] = [people[index], people[(index + 1) % people.length]]
    return [
      { kind: 'read', who, book },
      { kind: 'studyVis', who, art: 'Ignem' },
      { kind: 'practice', who, shares: [{ subject: 'Magic Theory' }] },
      { kind: 'extract', who },
      { kind: 'teach', who: other, subject: 'Ignem', pupils: [who] },
      { kind: 'write', who, title: 'On Embers', subject: 'Ignem' },
      { kind: 'invent', who, spell: COLD_LAMP },
      { kind: 'invent', who: other, spell: COLD_LAMP, assistants: [who] },
      { kind: 'copy', who, books: [book] },
    ][choice]
  }
  const plan = async (plans, from = START) => {
    for (const { doing, ahead } of plans)
      await saga.call('seasons.fill', { season: from + ahead, activity: activityOf(doing) })
  }
  return { ...saga, people, book, source, activityOf, plan }
}

export const plans = fc.array(fc.record({ doing: fc.tuple(fc.nat(2), fc.nat(8)), ahead: fc.nat(3) }), {
  minLength: 5,
  maxLength: 10,
})

/** Every number in a value, in order. */
export const numbersIn = (value) =>
  typeof value === 'number'
    ? [value]
    : value && typeof value === 'object'
      ? Object.values(value).flatMap(numbersIn)
      : []

/** All that can be worked out for someone: the sheet, Lab Totals, every kind of season, a wound, and the year's end. */
export const figuresOf = async ({ call, people: [who], activityOf }) => {
  const seasons = []
  for (let choice = 0; choice < 9; choice++)
    seasons.push(
      await call('seasons.preview', {
        season: START,
        activity: activityOf([0, choice]),
        dice: { study: [5] },
      }),
    )
  const year = await call('yearEnd.preview', { draft: { year: 1220, seed: 'law' } })
  await call('journal.record', { event: { kind: 'wound', who, severity: 'medium' } })
  const { virtues, flaws, ...sheet } = await call('people.sheet', { id: who })
  return numbersIn([
    sheet,
    (await call('lab.bench', { who })).totals,
    seasons,
    year.items.map(({ account }) => account),
  ])
}
