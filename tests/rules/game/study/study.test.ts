import { describe, expect, test } from 'vitest'
import { pawnsUsed } from '#rules/game/magic/arts'
import { pawnsIn } from '#rules/engine/state'
import { type Figures, gains, type Setting, Table, totalOf, warnings } from '../../../support/table'

const withMaga = (figures: Figures = {}, setting: Setting = {}) => {
  const table = new Table(setting)
  table.magus('Maga', figures)
  return table
}
const read = (book: string, monthsLost = 0) => ({ kind: 'read' as const, who: 'Maga', book, monthsLost })

describe('Core book, Advancement: Books and Limits', () => {
  test('a summa of level 7 and quality 21 gives 21, 7 and then nothing', () => {
    const table = withMaga()
    const book = table.book({ subject: 'Ignem', level: 7, quality: 21 })
    const seasons = [1, 2, 3].map(() => table.spend(read(book)))
    expect(seasons.map((season) => gains(season).Ignem)).toEqual([21, 7, 0])
    expect(seasons.map(warnings)).toEqual([[], [], ['Has nothing more to teach.']])
    expect(table.sheet('Maga').arts.Ignem).toMatchObject({ score: 7, extra: 0 })
  })

  test('the Gain Limit cuts after every bonus, and is a term of the total', () => {
    const table = withMaga({ xp: { Ignem: 18 }, traits: ['Book Learner', 'Affinity with Ignem'] })
    const season = table.play(read(table.book({ subject: 'Ignem', level: 6, quality: 15 })))
    expect(gains(season)).toEqual({ Ignem: 3 })
    expect(totalOf(season, 'Ignem')?.terms.map(({ value }) => value)).toEqual([15, 3, 9, -24])
  })

  test('a tractatus teaches once, in any copy, and never its author; reading brings no exposure', () => {
    const table = withMaga()
    const tractatus = { kind: 'tractatus' as const, subject: 'Vim', quality: 11 }
    const book = table.book(tractatus)
    const books = [
      book,
      book,
      table.book({ ...tractatus, copyOf: book }),
      table.book({ ...tractatus, authorId: 'Maga' }),
    ]
    const seasons = books.map((id) => table.spend(read(id)))
    expect(seasons.map((season) => gains(season))).toEqual([{ Vim: 11 }, { Vim: 0 }, { Vim: 0 }, { Vim: 0 }])
    expect(warnings(seasons[2]!)).toEqual(['Read in Spring 1220.'])
  })

  test.each([
    [{ Latin: 3 }, ['Reading needs Latin 4.']],
    [{ Latin: 4, 'Artes Liberales': 0 }, ['Reading needs Artes Liberales 1.']],
    [{ Latin: 4 }, []],
  ])('a reader with %j is warned %j, and never stopped', (scores, warned) => {
    const table = withMaga({ scores })
    const season = table.play(read(table.book({ subject: 'Vim', level: 10, quality: 9 })))
    expect([gains(season), warnings(season)]).toEqual([{ Vim: 9 }, warned])
  })

  test('the GM’s bonus and her own figure are tagged as hers', () => {
    const table = withMaga()
    const book = table.book({ subject: 'Vim', level: 10, quality: 9 })
    expect(totalOf(table.play({ ...read(book), bonus: 2, reason: 'Glossed', xp: 20 }), 'Vim')).toMatchObject({
      value: 20,
      terms: [
        { value: 9 },
        { label: 'Glossed', value: 2, tag: 'set by you' },
        { value: 9, tag: 'set by you' },
      ],
    })
  })
})

describe('Core book, Advancement: Distractions', () => {
  test.each([
    [15, [15, 10, 5, 0]],
    [10, [10, 7, 4, 0]],
  ])('a total of %i, with none to three months lost, gives %j', (quality, xp) => {
    const table = withMaga()
    const book = table.book({ subject: 'Vim', level: 20, quality })
    expect([0, 1, 2, 3].map((months) => gains(table.preview(read(book, months))).Vim)).toEqual(xp)
  })

  test('months are lost after an Affinity has counted', () => {
    const table = withMaga({ traits: ['Affinity with Vim'] })
    expect(gains(table.play(read(table.book({ subject: 'Vim', level: 20, quality: 10 }), 1)))).toEqual({
      Vim: 10,
    })
  })

  test('a season wholly lost leaves a tractatus unread', () => {
    const table = withMaga()
    const book = table.book({ kind: 'tractatus', subject: 'Vim', quality: 11 })
    expect([3, 0].map((months) => gains(table.spend(read(book, months))).Vim)).toEqual([0, 11])
  })
})

describe('Core book, Advancement: Vis', () => {
  const study = { kind: 'studyVis' as const, who: 'Maga', art: 'Ignem' as const }
  const stocked = (figures: Figures, setting: Setting = {}) => {
    const table = withMaga(figures, setting)
    table.play({ kind: 'vis', art: 'Ignem', pawns: 10 })
    return table
  }

  test.each<[number, string[], Setting, number, number]>([
    [0, [], {}, 1, 1],
    [5, [], {}, 1, 1],
    [6, [], {}, 2, 2],
    [11, [], {}, 3, 3],
    [20, [], {}, 4, 4],
    [10, ['Puissant Ignem'], {}, 2, 2],
    [15, ['Waster of Vis'], {}, 4, 4],
    [25, ['Cautious Sorcerer'], {}, 5, 2],
    [15, ['Cautious Sorcerer'], {}, 3, 1],
    [10, [], { realm: 'Faerie', aura: 5 }, 2, 7],
    [10, [], { realm: 'Divine', aura: 2 }, 2, 4],
  ])('Ignem %i with %j in %j takes %i pawns and %i botch dice', (Ignem, traits, aura, pawns, botchDice) => {
    const table = stocked({ scores: { Ignem }, traits }, aura)
    const { dice } = table.play(study, { study: [0] }, 'seed')
    expect(10 - pawnsIn(table.state, 'covenant', 'Ignem')).toBe(pawns)
    expect(dice['study.botch']).toHaveLength(botchDice)
  })

  test('a Waster of Vis uses 16 pawns for 12, and 14 for 10', () => {
    const table = withMaga({ traits: ['Waster of Vis'] })
    const used = (pawns: number) => pawnsUsed(table.world.rules, table.who('Maga'), 'Needed', pawns).value
    expect([12, 10].map(used)).toEqual([16, 14])
  })

  test.each([
    [{ study: [6] }, 9, 0, []],
    [{ study: [1, 4] }, 11, 0, []],
    [{ study: [0], 'study.botch': [4, 7] }, 3, 0, []],
    [{ study: [0], 'study.botch': [0, 7] }, 0, 1, []],
    [{ study: [0], 'study.botch': [0, 0] }, 0, 2, ['Maga must roll to avoid Wizard’s Twilight.']],
    [{ study: [0], 'study.botch': [0] }, 0, 1, ['Study die: 2 botch dice by the rules, and 1 thrown.']],
    [{ study: [0], 'study.botch': [2, 3, 4] }, 3, 0, ['Study die: 2 botch dice by the rules, and 3 thrown.']],
  ])('in an aura of 3, %j gives %i xp and %i Warping Points', (dice, xp, points, warned) => {
    const table = stocked({ scores: { Ignem: 10 } })
    const season = table.play(study, dice)
    expect([gains(season).Ignem, table.sheet('Maga').warping.points, warnings(season)]).toEqual([
      xp,
      points,
      warned,
    ])
  })

  test('botch dice typed as nothing are refused', () => {
    expect(() => stocked({}).play(study, { study: [0], 'study.botch': [] })).toThrow(
      /type the face of each die/,
    )
  })

  test('a plan sets its vis aside and waits for the die; an empty store warns', () => {
    const plan = withMaga().preview(study)
    expect(plan.effects).toEqual([{ op: 'vis', store: 'covenant', art: 'Ignem', by: -1 }])
    expect(warnings(plan)).toEqual(['Needs 1 pawn of Ignem, and the covenant’s store has 0.'])
  })
})

describe('Core book, Advancement: Practice, Exposure, Worship and Adventure', () => {
  const to = (...subjects: string[]) => ({ who: 'Maga', shares: subjects.map((subject) => ({ subject })) })

  test.each([
    [['Brawl'], 'alone', [4]],
    [['French'], 'natives', [8]],
    [['Italian'], 'natives', [4]],
    [['Profession: Sailor'], 'forced', [5]],
    [['Mastery: Pilum of Fire'], 'alone', [5]],
    [['French', 'Brawl'], 'natives', [2, 2]],
  ] as const)('with French 4 and Italian 5, practising %j (%s) gives %j', (subjects, setting, xp) => {
    const table = withMaga({ scores: { French: 4, Italian: 5 } })
    expect(Object.values(gains(table.play({ kind: 'practice', setting, ...to(...subjects) })))).toEqual(xp)
  })

  test('an Art is not practised', () => {
    expect(warnings(withMaga().play({ kind: 'practice', ...to('Vim') }))).toEqual([
      'An Art cannot be practised.',
    ])
  })

  test('exposure is 2, and is split before Affinities count', () => {
    const table = withMaga({ traits: ['Affinity with Creo', 'Affinity with Vim'] })
    expect(gains(table.play({ kind: 'work', ...to('Brawl') }))).toEqual({ Brawl: 2 })
    expect(gains(table.play({ kind: 'work', ...to('Creo', 'Vim') }))).toEqual({ Creo: 2, Vim: 2 })
  })

  test('worship gives the Divine aura, to the subjects of devotion', () => {
    const season = withMaga().play({ kind: 'worship', aura: 5, ...to('Music', 'Brawl') })
    expect(gains(season)).toEqual({ Music: 3, Brawl: 2 })
    expect(warnings(season)).toEqual(['Worship does not teach Brawl.'])
  })

  test('an adventure gives each subject 5 at most, which an Affinity makes 8', () => {
    const table = withMaga({ traits: ['Affinity with Ignem'] })
    table.add('Grog')
    const others = [{ ...to('Brawl'), who: 'Grog' }]
    const season = table.play({
      kind: 'adventure',
      title: 'The ford',
      quality: 10,
      ...to('Ignem', 'Ride'),
      others,
    })
    expect([gains(season, 'Maga'), gains(season, 'Grog')]).toEqual([{ Ignem: 8, Ride: 5 }, { Brawl: 5 }])
    expect(warnings(season)).toEqual(['5 points of 10 not yet given to a subject.'])
  })

  test('experience granted outright takes no modifier', () => {
    const table = withMaga({ traits: ['Affinity with Vim'] })
    const shares = [{ subject: 'Vim', points: 5 }]
    expect(gains(table.play({ kind: 'other', who: 'Maga', title: 'A vision', shares }))).toEqual({ Vim: 5 })
    expect(gains(table.play({ kind: 'award', who: 'Maga', subject: 'Vim', xp: 5 }))).toEqual({ Vim: 5 })
  })
})
