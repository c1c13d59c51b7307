import { describe, expect, test } from 'vitest'
import { HOUSE_RULES } from '#rules/assemble'
import { dieValue } from '#rules/engine/dice'
import { type Figures, gains, Table, totalOf } from '../../support/table'

const MINIMUMS = 'nova-semitae.die-minimums'
const LANGUAGE = 'nova-semitae.language-exposure'

const switched = (rule: string, on: boolean, settings = {}, table = new Table()) => {
  table.play({ kind: 'rule', rule, on, settings })
  return table
}

describe('Nova Semitae: die minimums', () => {
  test.each([
    [[1, 3], 6, 10],
    [[1, 7], 14, 14],
    [[1, 1, 2], 8, 15],
    [[1, 1, 1, 2], 16, 20],
    [[1, 1, 1, 1, 2], 32, 32],
    [[2], 2, 2],
  ])('%j is %i without the rule and %i with it', (faces, off, on) => {
    for (const kind of ['stress', 'quality'] as const)
      expect(
        [false, true].map((one) => dieValue(switched(MINIMUMS, one).world.rules, kind, faces).value),
      ).toEqual([off, on])
  })

  test('a simple die of 1 stays 1', () => {
    expect(dieValue(switched(MINIMUMS, true).world.rules, 'simple', [1]).value).toBe(1)
  })

  test('it is a tagged term in vis study, until it is repealed', () => {
    const table = switched(MINIMUMS, true)
    table.magus('Maga')
    const study = () =>
      totalOf(table.preview({ kind: 'studyVis', who: 'Maga', art: 'Vim' }, { study: [1, 3] }), 'Vim')
    expect(study()?.value).toBe(13)
    expect(study()?.terms).toContainEqual({
      id: MINIMUMS,
      label: 'Die minimums',
      value: 4,
      tag: 'house rule',
    })
    switched(MINIMUMS, false, {}, table)
    expect(study()?.value).toBe(9)
  })

  test.each([
    [{}, 14],
    [{ aging: false }, 10],
  ])('with the settings %j, faces of 1 and 3 at 40 make an Aging Total of %i', (settings, total) => {
    const table = switched(MINIMUMS, true, settings)
    table.add('Grog', { age: 40 })
    expect(table.play({ kind: 'aging', who: 'Grog' }, { aging: [1, 3] }).account.aging?.total.value).toBe(
      total,
    )
  })
})

describe('Nova Semitae: language exposure', () => {
  const year = (table: Table, figures: Figures = {}, language = 'English') => {
    table.add('Ada', { scores: { English: 1 }, ...figures })
    return [1, 2, 3, 4].map(() => gains(table.spend({ kind: 'grant', rule: LANGUAGE }))[language] ?? 0)
  }

  test.each<[Record<string, number>, number[]]>([
    [{}, [1, 1, 1, 1]],
    [{ Reclusive: 3 }, [0, 0, 0, 1]],
    [{ Reclusive: 3, Proud: 2 }, [0, 0, 0, 0]],
    [{ Brave: 3, Proud: -2, xenophobic: 1 }, [0, 1, 1, 1]],
  ])('someone who is %j gains %j through the year, and nothing without the rule', (personality, xp) => {
    expect(year(switched(LANGUAGE, true), { personality })).toEqual(xp)
    expect(year(switched(LANGUAGE, false), { personality })).toEqual([0, 0, 0, 0])
  })

  test('seasons are lost from Spring on, even in a year that opens in Winter', () => {
    const table = switched(LANGUAGE, true, {}, new Table({ opens: 'winter' }))
    expect(year(table, { personality: { Reclusive: 3 } })).toEqual([1, 0, 0, 0])
  })

  test('the settings name the language and the hindering traits; no Virtue changes the point', () => {
    const table = switched(LANGUAGE, true, { language: 'Welsh', traits: ['Shy'] })
    expect(year(table, { personality: { Shy: 1, Proud: 3 }, traits: ['Linguist'] }, 'Welsh')).toEqual([
      0, 1, 1, 1,
    ])
  })

  test('a character’s own choice comes before the saga’s', () => {
    const table = switched(LANGUAGE, true, { language: 'Welsh' })
    table.add('Ada')
    table.play({ kind: 'sheet', who: 'Ada', puts: [{ list: 'choices', key: LANGUAGE, value: 'french' }] })
    const granted = table.play({ kind: 'grant', rule: LANGUAGE })
    expect(gains(granted)).toEqual({ French: 1 })
    expect(totalOf(granted, 'French')?.terms).toEqual([
      { label: 'Language exposure', value: 1, tag: 'house rule' },
    ])
  })
})

test('a pack’s name stands for its rules, and an unknown name is refused', () => {
  expect(HOUSE_RULES.ids(['nova-semitae'])).toEqual(expect.arrayContaining([MINIMUMS, LANGUAGE]))
  expect(() => HOUSE_RULES.ids(['nova-semitae.fireballs'])).toThrow(/no house rule/)
})
