import { expect, test } from 'vitest'
import { importing, input } from './support'

const CHARACTERISTICS = 'Int +2, Per 0, Pre 0, Com 0, Str 0, Sta +1, Dex 0, Qik 0'

const sheetFrom = async (source) => {
  const { take, call } = await importing()
  const { warnings } = await take(source)
  const people = await call('people.list')
  expect(people).toHaveLength(1)
  return { ...(await call('people.sheet', { id: people[0].id })), warnings }
}
const names = (items) => items.map(({ name }) => name)

test('Characteristics and Arts need no label', async () => {
  expect(await sheetFrom(input('no-label.txt'))).toMatchObject({
    name: 'Berengaria of Jerbiton',
    characteristics: { int: 3 },
    age: 27,
  })
  const arts = 'Cr 5, In 0, Mu 0, Pe 0, Re 3\nAn 0, Aq 7, Au 0, Co 0, He 0, Ig 0, Im 0, Me 0, Te 0, Vi 1'
  const column = CHARACTERISTICS.replaceAll(', ', '\n')
  expect(await sheetFrom(`Sabina\n${column}\nAge: 30\n${arts}`)).toMatchObject({
    ...{ name: 'Sabina', kind: 'magus', characteristics: { int: 2, sta: 1 } },
    arts: { Rego: { score: 3 }, Aquam: { score: 7 } },
  })
})

// 5 + 10, Puissant 3 and Stamina 1.
test.each(['tagged-virtues.txt', 'dashed-size.txt', 'puissant-with.txt'])(
  '%s: Puissant counts',
  async (name) => {
    expect((await sheetFrom(input(name))).spells).toMatchObject([{ castingTotal: 19 }])
  },
)

test('a Virtue taken twice, square brackets and a misspelt Art', async () => {
  expect((await sheetFrom(input('taken-twice.txt'))).virtues.at(-1)).toMatchObject({
    id: 'quiet-magic',
    times: 2,
  })
  expect(await sheetFrom(input('square-brackets.txt'))).toMatchObject({
    agingPoints: { str: 2 },
    decrepitude: { score: 0, extra: 2 },
  })
  expect((await sheetFrom(input('misspelt-art.txt'))).arts.Intellego.score).toBe(9)
})

test.each([
  ['under it', input('described-virtues.txt')],
  [
    'after it',
    `Wulfric\n${CHARACTERISTICS}\nVirtues and Flaws:\nTough: Years at the quarry, in all weathers, hardened him.\nWarrior (Minor) - He served a baron, who forgot to pay.\nLame. A cart ran over his foot.`,
  ],
  [
    'as a paragraph',
    `Wulfric\n${CHARACTERISTICS}\nVirtues and Flaws:\n\nTough\n\nYears at the quarry, in all weathers, hardened him.\n\nWarrior\n\nHe served a baron.\n\nLame`,
  ],
])('a Virtue with its description %s', async (_, source) => {
  const { virtues, flaws, notes } = await sheetFrom(source)
  expect([names(virtues), names(flaws)]).toEqual([['Tough', 'Warrior'], ['Lame']])
  expect(notes).toContain('quarry')
})

test('a label may give the cost of its list', async () => {
  const { virtues, flaws } = await sheetFrom(
    `Wulfric\n${CHARACTERISTICS}\nVirtues (+2):\nTough (+1)\nWarrior (+1)\nFlaws (-1):\nLame (-1)`,
  )
  expect([names(virtues), names(flaws)]).toEqual([['Tough', 'Warrior'], ['Lame']])
})

test('Abilities that are run on, or stand in columns', async () => {
  expect(names((await sheetFrom(input('run-on-abilities.txt'))).abilities)).toEqual([
    'Finesse',
    'Guile',
    'Latin',
    'Magic Theory',
    'Swim',
  ])
  expect((await sheetFrom(input('ability-columns.txt'))).abilities).toMatchObject([
    { name: 'Brawl', xp: 30, speciality: 'Fist' },
    { name: 'Carouse', xp: 18 },
    { name: 'English', xp: 75 },
  ])
})

test.each([
  'Sabina of Bonisagus\n“Nothing is lost”',
  'Sabina of Bonisagus\nIgnis aurum probat',
  '# Sabina of Bonisagus\n## The Lamp of the North',
  'Our Magi\nSabina of Bonisagus\nFollower of Trianoma',
])('%j: a motto or a subtitle is not the name', async (above) => {
  expect((await sheetFrom(`${above}\nCharacteristics: ${CHARACTERISTICS}`)).name).toBe('Sabina of Bonisagus')
})

test('a forum’s BBCode and tables', async () => {
  const row = (...cells) => `[tr]${cells.map((cell) => `[td]${cell}[/td]`).join('\n')}[/tr]`
  const sheet = await sheetFrom(`[size=150][b]Sabina[/b][/size]
[b]Characteristics:[/b] ${CHARACTERISTICS}
[table]${row('Age', '30')}[/table]
[b]Virtues and Flaws:[/b]
[list]
[*]Tough
[*][i]Lame[/i]
[/list]
[table]${row('Ability', 'Score', 'Specialty')}${row('Brawl', '3', 'fist')}${row('Swim', '1', '')}[/table]`)
  expect(sheet).toMatchObject({
    ...{ name: 'Sabina', age: 30, warnings: [], virtues: [{ name: 'Tough' }], flaws: [{ name: 'Lame' }] },
    abilities: [
      { name: 'Brawl', score: 3, speciality: 'fist' },
      { name: 'Swim', score: 1 },
    ],
  })
})

test('a creature’s Might is not that of whoever stands above it', async () => {
  const { take, sheet } = await importing()
  await take(
    `Sabina\nCharacteristics: ${CHARACTERISTICS}\nAge: 50\n\nSoot\nMagic Might: 10\nSeason: Summer\nCharacteristics: ${CHARACTERISTICS}`,
  )
  expect([(await sheet('Sabina')).facts.might, (await sheet('Soot')).facts.might]).toEqual([undefined, 10])
})

test('an unknown Virtue is marked, and its likely match can be taken', async () => {
  const { review, take, sheet } = await importing()
  const text = `Sabina\nCharacteristics: ${CHARACTERISTICS}\nVirtues: Quick Book Learner`
  const [person] = (await review(text)).sources[0].parts
  expect(person.doubts.join()).toContain('no effect: Quick Book Learner')
  expect(person.unknown[0].likely).toContain('Book Learner')
  await take({
    name: 'sheet',
    text,
    corrections: { 0: { traits: { 'Quick Book Learner': 'Book Learner' } } },
  })
  expect((await sheet('Sabina')).virtues).toMatchObject([{ id: 'book-learner' }])
})

test('she says what a passage is', async () => {
  const { take, books, call } = await importing()
  const text = 'Dear all\nOld Tom\nAge: 61\nAsh; Ignem; 9\nThe abbot lies.'
  const passages = [
    { from: 1, to: 1, as: 'ignore' },
    { from: 2, to: 3, as: 'person' },
    { from: 4, to: 4, as: 'library' },
    { from: 5, to: 5, as: 'secret' },
  ]
  await take({
    name: 'letter',
    text,
    passages,
    corrections: { 1: { meanings: { 0: 'title', 1: 'subject', 2: 'quality' } } },
  })
  expect(await call('people.list')).toMatchObject([{ name: 'Old Tom', age: 61 }])
  expect(await books()).toEqual(['Ash|tractatus|Ignem|-|9'])
  expect(await call('secrets.list')).toMatchObject([{ label: 'GM’s notes on letter' }])
})
