import { describe, expect, test } from 'vitest'
import { Activity } from '#shared/activities'
import { freeSeasons, seasonClashes, yearWarnings } from '#rules/game/seasons/clashes'
import { DiceRoller } from '#rules/engine/dice'
import { tryResolve } from '#rules/engine/resolve'
import { type Figures, Table, warnings } from '../../../support/table'

const texts = (lists: { text: string }[][]) => lists.map((list) => list.map(({ text }) => text))

describe('Clashes within a season', () => {
  const table = new Table()
  for (const name of ['Ada', 'Bede', 'Cuno']) table.magus(name, { scores: { Vim: 10 } })
  table.play({ kind: 'vis', art: 'Vim', pawns: 3 })
  const clashes = (...inputs: unknown[]) =>
    texts(
      seasonClashes(
        table.world,
        inputs
          .map((input) => Activity.parse(input))
          .map((activity) => ({ activity, ...table.preview(activity) })),
      ),
    )
  const shelved = (copies: number) => table.book({ subject: 'Vim', level: 15, quality: 9, copies })

  test('a reader and a copyist cannot share one copy; two copies serve two', () => {
    const both = (book: string) =>
      clashes({ kind: 'read', who: 'Ada', book }, { kind: 'copy', who: 'Bede', books: [book] })
    expect(both(shelved(1))).toEqual([['Bede has the only copy.'], ['Ada has the only copy.']])
    expect(both(shelved(2))).toEqual([[], []])
  })

  test('nobody does two things', () => {
    const twice = ['Bede has two activities this season.']
    expect(
      clashes(
        { kind: 'extract', who: 'Ada', assistants: ['Bede'] },
        { kind: 'work', who: 'Bede' },
        { kind: 'work', who: 'Cuno' },
      ),
    ).toEqual([twice, twice, []])
  })

  test('vis that would do for either does not do for both', () => {
    const short = ['The season takes 4 pawns of Vim, and the covenant’s store has 3.']
    expect(clashes(...['Ada', 'Bede'].map((who) => ({ kind: 'studyVis', who, art: 'Vim' })))).toEqual([
      short,
      short,
    ])
  })

  test('a plan whose book has gone comes to nothing, and says why', () => {
    const book = shelved(1)
    table.play({ kind: 'book', id: book, book: null })
    const season = tryResolve(
      { kind: 'read', who: 'Ada', book },
      { ...table.world, id: 0, dice: new DiceRoller() },
    )
    expect([season.effects, warnings(season)]).toEqual([
      [],
      ['That book is not in the library in that season.'],
    ])
  })
})

describe('Core book, Advancement: Assigning Seasons', () => {
  test.each<[Figures, number]>([
    [{}, 2],
    [{ kind: 'magus' }, 4],
    [{ traits: ['Wealthy'] }, 3],
    [{ traits: ['Poor'] }, 1],
    [{ traits: ['License of Absence'] }, 3],
    [{ traits: ['Wealthy', 'License of Absence'] }, 4],
  ])('%j has %i free seasons', (figures, seasons) => {
    const table = new Table()
    expect(freeSeasons(table.world.rules, table.add('Ada', figures))).toBe(seasons)
  })

  const lesson = { kind: 'train', subject: 'Brawl' }
  const SEASONS = {
    practice: { kind: 'practice', who: 'Ada' },
    work: { kind: 'work', who: 'Ada' },
    worship: { kind: 'worship', who: 'Ada' },
    trains: { ...lesson, who: 'Ada', pupils: ['Bede'] },
    trained: { ...lesson, who: 'Bede', pupils: ['Ada'] },
  }

  test.each([
    [[], ['practice', 'work', 'practice', 'work'], []],
    [[], ['practice', 'trains', 'practice', 'trains'], []],
    [[], ['practice', 'trained', 'practice', 'work'], ['Ada has 2 free seasons a year.']],
    [['Regular'], ['practice', 'work', 'practice', 'work'], ['Regular: one season a year goes to worship.']],
    [['Regular'], ['practice', 'work', 'worship', 'work'], []],
  ] as const)('a grog with %j and a year of %j is warned %j', (traits, seasons, warned) => {
    const table = new Table()
    const year = seasons.map((name) => Activity.parse(SEASONS[name]))
    expect(
      texts(yearWarnings(table.world.rules, table.add('Ada', { traits: [...traits] }), year)).flat(),
    ).toEqual(warned)
  })
})
