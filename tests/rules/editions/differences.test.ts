import { describe, expect, test } from 'vitest'
import { create } from '#rules/game/creation/create'
import { pointsIn } from '#rules/game/characters/scores'
import { Build } from '#shared/build'
import { blockTexts } from '#shared/views/sheet'
import { type Figures, gains, Table, totalOf, warnings } from '../../support/table'

const LETTERS = { 'Speak Latin': 5, 'Scribe Latin': 3 }
const staged = (edition: 3 | 4 | 5, figures: Figures = {}) => {
  const table = new Table({ edition })
  const maga = table.add('Maga', { kind: 'magus', ...figures, scores: { ...LETTERS, ...figures.scores } })
  table.state.vis.set(
    'covenant',
    new Map([
      ['Ignem', 50],
      ['Vim', 50],
      ['Creo', 50],
    ]),
  )
  return { table, maga }
}
const lastBook = (table: Table) => [...table.state.books.values()].at(-1)

test.each([
  ['simple', [0], 10],
  ['quality', [0], 10],
  ['stress', [0], 0],
  ['stress', [1, 1, 4], 16],
  ['quality', [1, 1, 4], 16],
])('an old edition’s %s die of %j is %i', (die, roll, value) => {
  const { account } = new Table({ edition: 4 }).play(
    { kind: 'roll', roll: 'ability', values: { die } },
    { roll, 'roll.botch': [5] },
  )
  expect(account.lines[0]?.totals[0]?.value).toBe(value)
})

describe('Study from vis', () => {
  const study = { kind: 'studyPawns', who: 'Maga', art: 'Ignem', pawns: 2 } as const

  test('in the 4th edition, Ignem 10 with a 6, two pawns and an aura of 3 reaches 11', () => {
    const { table, maga } = staged(4, { scores: { Ignem: 10, 'Magic Theory': 6 } })
    const season = table.play(study, { study: [6] })
    expect(gains(season)).toEqual({ Ignem: 15, 'Magic Theory': 2 })
    expect(maga.xp.get('Ignem')).toBe(70)
    expect(table.state.vis.get('covenant')?.get('Ignem')).toBe(48)
    expect(totalOf(season, 'Ignem')?.label).toBe('Experience in Ignem')
  })

  test('a 0 fails, and each botch is a Twilight point', () => {
    const { table } = staged(4, { scores: { Ignem: 10 } })
    expect(gains(table.play(study, { study: [0], 'study.botch': [4, 4] }))).toEqual({ Ignem: 0 })
    table.play(study, { study: [0], 'study.botch': [0, 4] })
    expect(table.sheet('Maga').warping.points).toBe(1)
  })

  test('in the 3rd edition it gives one to three whole levels, labelled as a stand-in', () => {
    const reached = (Ignem: number, die: number) => {
      const season = staged(3, { scores: { Ignem } }).table.play(
        { kind: 'studyVis', who: 'Maga', art: 'Ignem' },
        { study: [die] },
      )
      expect(totalOf(season, 'Experience')?.label).toContain('stand-in')
      return season.account.gains[0]?.xp
    }
    expect([reached(12, 2), reached(0, 9)]).toEqual([13, 6])
  })
})

describe('Writing', () => {
  const author = { counts: { com: 1 }, scores: { Ignem: 18 } }
  const seasonsFor = (table: Table, input: Parameters<Table['spend']>[0]) => {
    let seasons = 0
    for (; !table.state.books.size && seasons < 50; seasons++)
      expect(warnings(table.spend(input))).toEqual([])
    return seasons
  }
  const summa = { kind: 'write', who: 'Maga', title: 'Flames', book: 'summa', subject: 'Ignem' } as const

  test('4th edition: Ignem 18, Communication +1 and Scribe 3 give a summa of level 9 and quality 7 in 3 seasons', () => {
    const { table } = staged(4, author)
    expect(seasonsFor(table, summa)).toBe(3)
    expect(lastBook(table)).toMatchObject({ level: 9, quality: 7 })
  })

  test.each([
    [[], 10],
    [['Strong Writer'], 13],
  ])('4th edition: with %j, a liber has target 6 and quality %i, in a season', (traits, quality) => {
    const { table } = staged(4, { ...author, traits })
    expect(seasonsFor(table, { kind: 'writeLiber', who: 'Maga', title: 'Whys', subject: 'Ignem' })).toBe(1)
    expect(lastBook(table)).toMatchObject({ kind: 'liber', level: 6, quality })
  })

  test('4th edition: a tractatus is on a mastered spell, and for those who know it', () => {
    const { table, maga } = staged(4, { ...author, scores: { Ignem: 18, 'Mastery: Pilum': 1 } })
    maga.spells.set('pilum', { name: 'Pilum', technique: 'Creo', form: 'Ignem', requisites: [], level: 25 })
    table.spend({ ...summa, book: 'tractatus' })
    expect(lastBook(table)).toMatchObject({ quality: 4, spell: { name: 'Pilum' } })
    table.add('Reader', { kind: 'magus', scores: LETTERS })
    const [book = ''] = table.state.books.keys()
    expect(warnings(table.play({ kind: 'read', who: 'Reader', book }))).toEqual([
      'Flames is for readers who know Pilum.',
    ])
  })

  test.each([
    ['Ignem', 18, [], 9],
    ['Ignem', 18, ['Increased Understanding'], 12],
    ['Medicine', 8, [], 7],
    ['Medicine', 8, ['Strong Writer'], 8],
  ])(
    '3rd edition: %s %i with %j gives a text of level %i, which has no quality',
    (subject, score, traits, level) => {
      const { table } = staged(3, { scores: { [subject]: score }, traits })
      seasonsFor(table, { ...summa, subject })
      expect(lastBook(table)?.level).toBe(level)
      expect(lastBook(table)).not.toHaveProperty('quality')
    },
  )
})

describe('Longevity potions', () => {
  test.each([
    [3, 85, 17],
    [4, 72, 14],
    [5, 72, 15],
  ] as const)('in edition %i a Lab Total of %i gives %i', (edition, labTotal, bonus) => {
    const { table, maga } = staged(edition, {
      age: 35,
      scores: { Creo: 30, Corpus: labTotal - 43, 'Magic Theory': 10 },
    })
    table.play({ kind: 'longevity', who: 'Maga' })
    expect(maga.facts.longevity).toBe(bonus)
    expect(table.sheet('Maga').warping.points).toBe(edition === 5 ? 0 : 1)
  })

  test('the 4th edition ages on a simple die, and an affliction ends the potion', () => {
    const { table, maga } = staged(4, { age: 60, longevity: 4 })
    expect(table.play({ kind: 'aging', who: 'Maga' }, { aging: [5] }).account.aging?.total.value).toBe(7)
    expect(maga.facts.longevity).toBe(4)
    expect(table.play({ kind: 'aging', who: 'Maga' }, { aging: [0] }).account.aging?.total.value).toBe(12)
    expect(maga.facts.longevity).toBe(0)
  })
})

describe('Twilight points', () => {
  test('a magus of 101 with Vim 18, a potion and 10 from episodes has 17', () => {
    const spent = { arts: [{ name: 'Vim', xp: 171 }] }
    const build = Build.parse({ template: 'magus', yearsAfter: 76, longevity: 10, warpingPoints: 10, spent })
    expect(pointsIn(create(new Table({ edition: 4 }).world, build).sheet.warping, 5)).toBe(17)
  })

  test('one comes with each fifth level of Vim and each twentieth year on a potion', () => {
    const { table } = staged(4, { age: 55, longevity: 8, scores: { Vim: 4 } })
    table.play({ kind: 'read', who: 'Maga', book: table.book({ subject: 'Vim', level: 10, quality: 6 }) })
    table.play({ kind: 'warping', who: 'Maga' })
    table.season += 4
    table.play({ kind: 'warping', who: 'Maga' })
    expect(table.sheet('Maga').warping).toMatchObject({ score: 2, step: 24 })
  })

  test('the stand-in roll takes a third of them as the Warping Score', () => {
    const { table } = staged(4, { counts: { warping: 15 } })
    const episode = table.preview(
      { kind: 'roll', roll: 'twilight', values: { who: 'Maga', points: 2 } },
      { avoid: [2] },
    )
    expect(totalOf(episode, 'pull')?.terms[0]).toEqual({ label: 'Warping Score', value: 5 })
    expect(episode.account.lines[0]?.details).toContain('2 Twilight Points, making 17')
  })
})

test('4th edition Encumbrance: Strength +1, Protection 8 and a weapon of Load −1 give −4', () => {
  const catalogue = new Map([
    ['armour mail', { kind: 'armour', item: { name: 'Mail', protection: 8, load: 7 } }],
  ])
  const { table } = staged(4, { counts: { str: 1 } })
  Object.assign(table.state, { undated: (list: string) => (list === 'catalogue' ? catalogue : new Map()) })
  table.play({ kind: 'equip', who: 'Maga', items: [{ name: 'Mail' }, { name: 'Long Sword' }] })
  const block = table.sheet('Maga').blocks.find(({ headings }) => headings?.includes('Load'))
  expect(blockTexts(block!)).toEqual([
    ['Mail', '−4'],
    ['Long Sword', '−1'],
    ['Total Load', '−5'],
    ['Encumbrance', '−4'],
  ])
})

test.each([
  [4, 1],
  [8, 2],
  [9, 3],
  [3, 0],
])('4th edition practice of Swim 3 on a die of %i gives %i xp', (die, xp) => {
  const { table } = staged(4, { scores: { Swim: 3 } })
  expect(
    gains(table.play({ kind: 'practice', who: 'Maga', shares: [{ subject: 'Swim' }] }, { practice: [die] })),
  ).toEqual({ Swim: xp })
})

test.each([
  [3, [2], 2],
  [4, [2], 3],
  [4, [0], 2],
] as const)('in edition %i a reroll of %j that fails leaves Confidence 3 at %i', (edition, roll, left) => {
  const { table, maga } = staged(edition, { confidence: 3 })
  const values = { who: 'Maga', easeFactor: 9, reroll: true }
  table.play({ kind: 'roll', roll: 'ability', values }, { roll: [...roll], 'roll.botch': [0] })
  expect(maga.facts.confidence).toBe(left)
})

describe('Creation and the sheet', () => {
  test('a 4th edition magus has points, 150 xp of Arts, 150 levels of spells and Confidence 3', () => {
    const traits = [
      { name: 'Strong Writer', kind: 'virtue', points: 2 },
      { name: 'Lame -4', kind: 'flaw' },
    ]
    const build = Build.parse({ template: 'magus', language: 'German', traits })
    const { preview, sheet } = create(new Table({ edition: 4 }).world, build)
    expect(Object.fromEntries(preview.budgets.map(({ id, left }) => [id, left]))).toMatchObject({
      flaws: 6,
      virtues: 2,
      childhood: 9,
      arts: 150,
      spells: 150,
    })
    expect(preview.confidence.score).toBe(3)
    expect(sheet.scores).toContainEqual(expect.objectContaining({ name: 'Speak German', score: 5 }))
  })

  test('the sheet groups Abilities, prices traits and adds Affinities and Knacks', () => {
    const scores = { Ignem: 5, 'Affinity with Ignem': 4, Charm: 2, Swim: 1 }
    const { table } = staged(4, { scores, traits: ['Affinity with Ignem', 'Knack with Charm +2'] })
    const { arts, abilities, virtues } = table.sheet('Maga')
    expect(arts.Ignem?.inUse.value).toBe(9)
    expect(virtues.map(({ cost }) => cost)).toEqual(['+1*', '+2'])
    expect(abilities.map(({ name, group, inUse }) => `${name} ${group} ${inUse.value}`)).toEqual([
      'Affinity with Ignem talent 4',
      'Charm talent 4',
      'Scribe Latin skill 3',
      'Speak Latin knowledge 5',
      'Swim skill 1',
    ])
  })
})
