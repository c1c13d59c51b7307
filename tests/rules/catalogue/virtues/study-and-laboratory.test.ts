import { describe, expect, test } from 'vitest'
import { gains, totalOf } from '../../../support/table'
import { DART, know, maga, who } from './support'

/** The figures are those of the core book's chapter on Virtues and Flaws. */

describe('Study and the laboratory', () => {
  test('an Incomprehensible teacher of spells halves his own Lab Total of 30', () => {
    const table = maga(['Incomprehensible'], { scores: { 'Magic Theory': 10 } })
    know(table)
    table.magus('Pupil')
    expect(
      totalOf(table.preview({ kind: 'teachSpells', who, pupils: ['Pupil'], spells: ['Dart'] }), 'Lab Total')
        ?.value,
    ).toBe(15)
  })

  test.each([
    ['Deleterious Circumstances (wet)', true, 10],
    ['Environmental Magic Condition (indoors)', true, 10],
    ['Environmental Magic Condition (indoors)', false, 20],
  ])('%s, ticked %s, leaves a Lab Total of %i', (name, hindered, value) =>
    expect(
      totalOf(maga([name]).preview({ kind: 'invent', who, spell: DART, hindered }), 'Lab Total')?.value,
    ).toBe(value),
  )

  test('a Verditius opens an item of 10 pawns for 7 with her best Craft, unasked', () => {
    const table = maga(['Verditius Magic'], {
      scores: { 'Magic Theory': 6, 'Craft: Potter': 1, 'Craft: Smith': 3 },
    })
    const { effects } = table.preview({
      kind: 'openItem',
      who,
      name: 'Dagger',
      parts: [{ size: 'small', material: 'baseMetal' }],
    })
    expect(effects.find(({ op }) => op === 'vis')).toMatchObject({ by: -7 })
  })

  test.each([
    ['Enfeebled', 'Bows', { Bows: 0 }],
    ['Ability Block (martial)', 'Bows', { Bows: 0 }],
    ['Suppressed Gift', 'Creo', { Creo: 0 }],
    [
      'Major Magian Lineage (Magic Lore, Faerie Lore, Dowsing)',
      'Magic Lore',
      { 'Magic Lore': 9, 'Faerie Lore': 5 },
    ],
    ['Blind', 'Magic Lore', { 'Magic Lore': 0 }],
  ])('with %s, a book of Quality 9 on %s gives %j', (name, subject, xp) => {
    const table = maga([name], { scores: { Latin: 5, 'Artes Liberales': 1 } })
    expect(
      gains(table.preview({ kind: 'read', who, book: table.book({ subject, level: 20, quality: 9 }) })),
    ).toEqual(xp)
  })
})
