import { describe, expect, test } from 'vitest'
import { MECHANICS } from '#rules/catalogue/core/mechanics/index'
import { TRAITS } from '#rules/catalogue/core/traits'
import { offersFor } from '#rules/game/seasons/offers'
import { type Figures, gains, Table, warnings } from '../../../support/table'

const MASTERY = 'Mastery: Pilum of Fire'
const SOURCES = ['book', 'vis', 'teaching', 'training', 'practice', 'exposure', 'adventure'] as const

/** A learner with every source to hand: a book, vis, a teacher and a master of quality 10, and an adventure of 7. */
const school = (traits: string[], learner: Figures = {}, masterTraits: string[] = []) => {
  const table = new Table()
  table.magus('Maga', { ...learner, traits })
  const scores = { Teaching: 1, Ignem: 20, Creo: 20, Brawl: 7, Swim: 7, French: 7, [MASTERY]: 7 }
  table.magus('Master', { scores, traits: masterTraits })
  table.play({ kind: 'vis', art: 'Ignem', pawns: 20 })
  const season = (
    source: (typeof SOURCES)[number],
    subject: string,
    { quality = 10, surroundings = false } = {},
  ) => {
    const own = { who: 'Maga', shares: [{ subject }] }
    const lesson = { who: 'Master', subject, pupils: ['Maga'] }
    const book = table.book({ subject, level: 20, quality, authorId: 'Master' })
    const inputs: Record<typeof source, Parameters<Table['spend']>[0]> = {
      book: { kind: 'read', who: 'Maga', book, surroundings },
      vis: { kind: 'studyVis', who: 'Maga', art: 'Ignem', surroundings },
      teaching: { kind: 'teach', ...lesson },
      training: { kind: 'train', ...lesson },
      practice: { kind: 'practice', ...own },
      exposure: { kind: 'work', ...own },
      adventure: {
        kind: 'adventure',
        title: 'The ford',
        quality: 7,
        who: 'Maga',
        shares: [{ subject }, { subject: 'Ride' }],
      },
    }
    return table.spend(inputs[source], { study: [7] })
  }
  const xp = (...args: Parameters<typeof season>) => gains(season(...args), 'Maga')
  return { table, season, xp }
}

describe('Core book, Virtues and Flaws: advancement', () => {
  test('every Virtue or Flaw with a rule is in the catalogue', () => {
    expect(Object.keys(MECHANICS).filter((name) => !TRAITS.some((entry) => entry.name === name))).toEqual([])
  })

  // By source: book, vis, teaching, training, practice, exposure, and 4 of an adventure's 7.
  test.each([
    ['Tough', 'Brawl', [10, 10, 10, 10, 4, 2, 4]],
    ['Affinity with Brawl', 'Brawl', [15, 10, 15, 15, 6, 3, 6]],
    ['Affinity with Ignem', 'Brawl', [10, 15, 10, 10, 4, 2, 4]],
    ['Linguist', 'French', [13, 10, 13, 13, 5, 3, 5]],
    ['Linguist', 'Brawl', [10, 10, 10, 10, 4, 2, 4]],
    ['Flawless Magic', MASTERY, [20, 10, 20, 20, 10, 4, 8]],
    ['Loose Magic', MASTERY, [5, 10, 5, 5, 2, 1, 2]],
    ['Apt Student', 'Brawl', [10, 10, 15, 15, 4, 2, 4]],
    ['Book Learner', 'Brawl', [13, 10, 10, 10, 4, 2, 4]],
    ['Free Study', 'Brawl', [10, 13, 10, 10, 4, 2, 4]],
    ['Independent Study', 'Brawl', [10, 10, 10, 10, 6, 2, 5]],
    ['Poor Student', 'Brawl', [7, 10, 7, 10, 4, 2, 4]],
    ['Unimaginative Learner', 'Brawl', [10, 7, 10, 10, 4, 2, 4]],
    ['Savantism (Swim)', 'Brawl', [5, 5, 5, 5, 2, 1, 2]],
    ['Savantism (Swim)', 'Swim', [10, 5, 10, 10, 4, 2, 4]],
    ['Restricted Learning (Hunt, Swim, Ride, Stealth, Survival)', 'Brawl', [0, 0, 10, 10, 0, 0, 0]],
    ['Restricted Learning (Hunt, Swim, Ride, Stealth, Survival)', 'Swim', [10, 0, 10, 10, 4, 2, 4]],
    ['Deficient Ignem', 'Brawl', [10, 10, 10, 10, 4, 2, 4]],
  ])('%s, studying %s and Ignem vis', (trait, subject, expected) => {
    const gained = SOURCES.map(
      (source) => school([trait]).xp(source, subject)[source === 'vis' ? 'Ignem' : subject],
    )
    expect(gained).toEqual(expected)
  })

  test.each([
    ['Good Teacher', [10, 15, 15]],
    ['Incomprehensible', [5, 5, 5]],
  ])('from a master who has %s, a book of 10, teaching and training give %j', (trait, expected) => {
    const sources = ['book', 'teaching', 'training'] as const
    expect(sources.map((source) => school([], {}, [trait]).xp(source, 'Brawl').Brawl)).toEqual(expected)
  })

  test.each([
    [['Book Learner', 'Affinity with Ignem'], 10, 20],
    [['Poor Student'], 3, 1],
    [['Savantism', 'Affinity with Ignem'], 9, 7],
  ])('with %j a book of quality %i gives %i', (traits, quality, Ignem) => {
    expect(school(traits).xp('book', 'Ignem', { quality })).toEqual({ Ignem })
  })

  test('an Affinity rounds up each season by itself', () => {
    const { table, season } = school(['Affinity with Ignem'])
    season('book', 'Ignem', { quality: 5 })
    season('book', 'Ignem', { quality: 5 })
    expect(table.who('Maga').xp.get('Ignem')).toBe(16)
  })

  test.each([
    ['Study Bonus', true, [12, 12, 10]],
    ['Study Bonus', false, [10, 10, 10]],
    ['Study Requirement', true, [10, 10, 10]],
    ['Study Requirement', false, [0, 0, 10]],
  ])(
    '%s, in the presence of the Art (%s): a book, vis and a teacher give %j',
    (trait, surroundings, expected) => {
      const sources = ['book', 'vis', 'teaching'] as const
      expect(sources.map((source) => school([trait]).xp(source, 'Ignem', { surroundings }).Ignem)).toEqual(
        expected,
      )
    },
  )

  test('Elemental Magic gives half of a Source Quality of 13, rounded up, to each other element', () => {
    const { xp } = school(['Elemental Magic', 'Affinity with Aquam'])
    expect(xp('book', 'Ignem', { quality: 13 })).toEqual({ Ignem: 13, Aquam: 7, Auram: 7, Terram: 7 })
    expect(xp('book', 'Creo')).toEqual({ Creo: 10 })
  })

  test('Secondary Insight gives 1 xp to four Forms or two Techniques, which no Affinity raises', () => {
    const { table, xp } = school(['Secondary Insight', 'Affinity with Rego'])
    expect(Object.values(xp('teaching', 'Creo'))).toEqual([10, 1, 1, 1, 1])
    expect(xp('exposure', 'Creo')).toEqual({ Creo: 2 })
    const book = table.book({ subject: 'Vim', level: 9, quality: 9 })
    const season = table.play({ kind: 'read', who: 'Maga', book, insight: ['Rego', 'Perdo'] })
    expect(gains(season)).toEqual({ Vim: 9, Rego: 1, Perdo: 1 })
  })

  test('a Master of None gains in each subject once a year', () => {
    const { xp } = school(['Master of None'])
    const subjects = ['Brawl', 'Brawl', 'Swim', 'Brawl', 'Brawl']
    expect(subjects.map((subject) => xp('practice', subject)[subject])).toEqual([4, 0, 4, 0, 4])
  })

  test.each([
    [0, 60, 10],
    [1, 60, 4],
    [1, 200, 1],
  ])(
    'Blood of the Nephilim, with %i Decrepitude points at %i, makes a total of 10 into %i',
    (decrepitude, age, Brawl) => {
      expect(school(['Blood of the Nephilim'], { age, counts: { decrepitude } }).xp('book', 'Brawl')).toEqual(
        { Brawl },
      )
    },
  )

  test.each([
    ['Learn Brawl from Mistakes', /grant 5 xp/],
    ['Broken Vessel', /take 5 xp/],
  ])('an adventure reminds the GM of %s', (trait, reminder) => {
    expect(warnings(school([trait]).season('adventure', 'Brawl'))).toEqual([expect.stringMatching(reminder)])
  })

  test.each([
    [2, 1],
    [15, 4],
  ])('Faerie-Raised Magic buys a spell of level %i with %i seasons of exposure', (level, seasons) => {
    const { table, season } = school(['Faerie-Raised Magic'], { scores: { Creo: 5 } })
    const known = Array.from({ length: seasons }, () => {
      expect(warnings(season('exposure', `Cold Lamp CrIg ${level}`))).toEqual([])
      return table.sheet('Maga').spells.length
    })
    expect(known).toEqual([...Array(seasons - 1).fill(0), 1])
  })

  test('a Faerie-Raised spell of level 15 costs 7, is offered until it is learned, and needs Arts of 5', () => {
    const { table, season } = school(['Faerie-Raised Magic'])
    expect(warnings(season('practice', 'Cold Lamp CrIg 15'))).toEqual([expect.stringMatching(/of 5 in all/)])
    expect(table.sheet('Maga').projects).toMatchObject([{ points: 4, needed: 7 }])
    const { offers } = offersFor({
      ...table.world,
      who: table.who('Maga'),
      text: 'practise cold',
      others: [],
    })
    table.play(offers.find(({ title }) => title.includes('Cold Lamp'))!.activity)
    expect(table.sheet('Maga')).toMatchObject({ projects: [], spells: [{ name: 'Cold Lamp', level: 15 }] })
  })
})
