import { expect, test } from 'vitest'
import { offeredKinds } from '#rules/game/seasons/offered-kinds'
import { offAndOn, roll, rowsOf, under } from '../support'
import { gains, type Table, totalOf, warnings } from '../../../support/table'

const RULE = 'spear-peak.enigmatic-books'
const WISDOM = 'Enigmatic Wisdom'

const reader = (scores = {}, rules = [RULE]) => {
  const table = under(rules, { edition: 4 })
  table.magus('Maga', { counts: { int: 2 }, scores: { Vim: 10, [WISDOM]: 5, ...scores } })
  const book = table.book({ subject: 'Vim', level: 20, quality: 10, enigmas: 4 })
  const seek = (dice, more = {}) => table.spend({ kind: 'readEnigmas', who: 'Maga', book, ...more }, dice)
  return { table, book, seek }
}

test('Quality 10 with enigmas of 4 is 6 to one who ignores them, and only the rule offers more', () => {
  const outcome = (table: Table) => {
    table.magus('Maga', { scores: { Vim: 10 } })
    const book = table.book({ subject: 'Vim', level: 20, quality: 10, enigmas: 4 })
    return [
      gains(table.play({ kind: 'read', who: 'Maga', book })).Vim,
      offeredKinds(table.world).includes('readEnigmas'),
    ]
  }
  expect(offAndOn(RULE, outcome, { edition: 4 })).toEqual([
    [10, false],
    [6, true],
  ])
})

test('the reader’s share is capped by the lowered Quality', () => {
  const { table, book } = reader({ Concentration: 6 }, [RULE, 'spear-peak.book-study-cap'])
  const read = totalOf(table.play({ kind: 'read', who: 'Maga', book }), 'Vim')
  expect(read?.value).toBe(12)
  expect(read?.terms).toContainEqual({ label: 'Enigmas ignored', value: -4, tag: 'house rule' })
})

// The roll is the die + 3, and the plain Study Total 12.
test.each([
  [[2], 8],
  [[3], 12],
  [[5], 12],
  [[6], 13],
  [[7], 13],
  [[9], 14],
  [[1, 6], 15],
  [[1, 8], 17],
  [[1, 9], 20],
])('an insight die of %j gives %i xp', (insight, xp) =>
  expect(gains(reader().seek({ insight })).Vim).toBe(xp),
)

test('a roll under 3 loses the season, and enigmas need Enigmatic Wisdom', () => {
  const season = reader({ [WISDOM]: 0 }).seek({ insight: [4] })
  expect(gains(season).Vim).toBe(0)
  expect(warnings(season)).toContain('Enigmas mean nothing without Enigmatic Wisdom.')
})

test('an outgrown book is a tractatus on Enigmatic Wisdom, once', () => {
  const { seek } = reader({ Vim: 20 })
  // Intelligence 2 + Quality 4, of which a Knowledge gains a fifth.
  expect(gains(seek({ insight: [2] }, { way: 'wisdom' }))).toEqual({ [WISDOM]: 2 })
  expect(gains(seek({ insight: [2] }, { way: 'wisdom' }))).toEqual({ [WISDOM]: 0 })
  expect(warnings(reader().seek({ insight: [2] }, { way: 'wisdom' })).join()).toContain(
    'still has Vim to teach',
  )
})

test.each(['insight', 'wisdom'])('two botches in seeking %s befuddle for two seasons', (way) => {
  const { table, book, seek } = reader()
  const botched = seek({ insight: [0], 'insight.botch': [0, 3, 0, 5] }, { way, twilight: true })
  expect(totalOf(botched, 'Botch dice')?.value).toBe(4)
  expect(table.sheet('Maga').warping.points).toBe(1)
  expect(rowsOf(table, 'Maga', 'Befuddlement')?.[0]?.slice(0, 2)).toEqual(['Vim', '2'])

  const now = () => {
    const values = { who: 'Maga', technique: 'Rego', form: 'Vim', level: 5, botchDice: 2 }
    const spell = { name: 'Ward', technique: 'Rego', form: 'Vim', level: 5 } as const
    return [
      gains(table.preview({ kind: 'read', who: 'Maga', book })).Vim,
      totalOf(table.preview({ kind: 'roll', roll: 'casting', values }), 'Botch dice')?.value,
      totalOf(table.preview({ kind: 'invent', who: 'Maga', spell, experiment: true }), 'Botch dice')?.value,
    ]
  }
  const reorient = () => gains(table.spend({ kind: 'reorient', who: 'Maga', subject: 'Vim' }))
  expect(now()).toEqual([0, 4, 8])
  expect(reorient()).toEqual({ [WISDOM]: 1 })
  expect(now()).toEqual([0, 4, 8])
  expect(reorient()).toEqual({ [WISDOM]: 1 })
  expect(now()).toEqual([8, 2, 4])
  expect(reorient()).toEqual({})
})

test('befuddlement stops what a season gives besides, and doubles an Ability’s botch dice', () => {
  const { table } = reader({ 'Magic Theory': 1 })
  table.play({ kind: 'befuddlement', who: 'Maga', subject: 'magic theory', levels: 1 })
  table.play({ kind: 'studyPawns', who: 'Maga', art: 'Vim' }, { study: [8] })
  expect(table.who('Maga').xp.get('Magic Theory')).toBe(1)
  expect(totalOf(roll(table, 'ability', { who: 'Maga', ability: 'Magic Theory' }), 'Botch dice')?.value).toBe(
    2,
  )
})

test('a summa keeps the enigmas with which it was begun, up to its author’s Wisdom', () => {
  const { table } = reader({ 'Scribe Latin': 3 })
  const write = (enigmas: number) =>
    ({ kind: 'writeEnigmas', who: 'Maga', title: 'Riddles', subject: 'Vim', enigmas }) as const
  expect(warnings(table.preview(write(6)))).toEqual(['Maga can give a book an Enigmatic Quality of up to 5.'])
  table.spend(write(3))
  table.spend(write(5))
  expect([...table.state.books.values()].at(-1)).toMatchObject({
    title: 'Riddles',
    level: 5,
    quality: 6,
    enigmas: 3,
  })
})
