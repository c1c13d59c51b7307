import { describe, expect, test } from 'vitest'
import { abilityNames } from '#rules/catalogue/offered'
import { gains, type Table, totalOf, warnings } from '../../../support/table'
import { roll } from '../support'
import { both, details, on } from './support'

describe('study from vis', () => {
  const totalOf14 = (Ignem: number) => (table: Table) => {
    table.state.covenant.aura = 2
    table.magus('Maga', { scores: { Ignem } })
    return gains(table.play({ kind: 'studyPawns', who: 'Maga', art: 'Ignem', pawns: 2 }, { study: [6] }))
      .Ignem
  }
  test('loses half the Art, rounded down', () =>
    expect(both('vis-study-halved', totalOf14(9))).toEqual([14, 10]))
  test('or must exceed it', () => {
    expect(both('vis-study-threshold', totalOf14(14))).toEqual([14, 0])
    expect(both('vis-study-threshold', totalOf14(13))).toEqual([14, 14])
  })
})

describe('Intelligence + Concentration is capped by the Quality', () => {
  const reading =
    (subject: string, kind: 'summa' | 'tractatus' | 'liber', quality: number, Concentration: number) =>
    (table: Table) => {
      table.magus('Maga', { counts: { int: 3 }, scores: { Ignem: 8, Concentration } })
      const book = table.book({ subject, kind, level: kind === 'liber' ? 8 : 15, quality })
      return gains(table.play({ kind: 'read', who: 'Maga', book }))[subject]
    }
  test.each(['summa', 'liber', 'tractatus'] as const)('of a %s', (kind) =>
    expect(both('book-study-cap', reading('Ignem', kind, 6, 5))).toEqual([14, 12]),
  )
  test('and for a Knowledge, unless the setting says not', () => {
    expect(both('book-study-cap', reading('Theology', 'summa', 5, 4))).toEqual([3, 2])
    expect(reading('Theology', 'summa', 5, 4)(on('book-study-cap', { knowledges: false }))).toBe(3)
  })
})

test.each([
  [5, 1],
  [6, 2],
])('Artes Liberales %i adds %i to a book and to a prepared disputation', (score, more) => {
  const outcome = (table: Table) => {
    const scores = { Ignem: 18, 'Scribe Latin': 3, Disputatio: 2, 'Artes Liberales': score }
    table.magus('Maga', { counts: { com: 1 }, scores })
    const written = table.play({ kind: 'write', who: 'Maga', title: 'Fire', book: 'summa', subject: 'Ignem' })
    const argued = (prepared) =>
      totalOf(
        roll(table, 'ability', { who: 'Maga', ability: 'Disputatio', prepared }, { roll: [5] }),
        'Total',
      )?.value
    return [totalOf(written, 'Quality')?.value, argued(true), argued(false)]
  }
  expect(both('prepared-argument', outcome)).toEqual([
    [7, 7, 7],
    [7 + more, 7 + more, 7],
  ])
})

describe('without Lectio', () => {
  const lecture = (table: Table) => {
    table.add('Master', { scores: { Lectio: 5, Disputatio: 2, Theology: 4 } })
    table.add('Ada')
    table.add('Bela', { scores: { Theology: 4 } })
    return () => table.preview({ kind: 'teach', who: 'Master', subject: 'Theology', pupils: ['Ada', 'Bela'] })
  }

  test('a class goes by Disputatio, and the builder has no Lectio', () => {
    const outcome = (table: Table) => [
      totalOf(lecture(table)(), 'Source Quality')?.terms.find(({ label }) => /io$/.test(label)),
      abilityNames(table.world).includes('Lectio'),
    ]
    expect(both('no-lectio', outcome)).toEqual([
      [{ label: 'Lectio', value: 5 }, true],
      [{ label: 'Disputatio', value: 2 }, false],
    ])
  })

  test('the teacher must outscore everyone, and have studied a text', () => {
    const table = on('no-lectio')
    const teach = lecture(table)
    expect(warnings(teach()).join()).toMatch(/outscores Bela.*needs a text on Theology/)
    table.book({ title: 'Sentences', subject: 'Theology', level: 3, quality: 8 })
    expect(details(teach())).toContain('from Sentences')
  })
})
