import { describe, expect, test } from 'vitest'
import { designSpell } from '#rules/game/laboratory/design'
import { offeredKinds } from '#rules/game/seasons/offered-kinds'
import { type Table, totalOf, warnings } from '../../../support/table'
import { roll } from '../support'
import { both, on } from './support'

test('Perdo Imaginem pays for Sun duration, and no other Arts change', () => {
  const level = (technique) => (table: Table) =>
    designSpell(table.world.rules, {
      technique,
      form: 'Imaginem',
      requisites: [],
      range: 'Touch',
      duration: 'Sun',
      design: { base: 4 },
    }).level?.value
  expect(both('perdo-imaginem-momentary', level('Perdo'))).toEqual([5, 15])
  expect(both('perdo-imaginem-momentary', level('Muto'))).toEqual([15, 15])
})

test('extraction is not offered, and warns', () => {
  const outcome = (table: Table) => {
    table.magus('Maga')
    return [
      offeredKinds(table.world).includes('extract'),
      warnings(table.play({ kind: 'extract', who: 'Maga' })),
    ]
  }
  expect(both('no-vis-extraction', outcome)).toEqual([
    [true, []],
    [false, ['Vis cannot be extracted in this saga.']],
  ])
})

test('a potion takes the higher of Alchemy and Herbalism, or the one named', () => {
  const outcome = (table: Table) => {
    table.magus('Maga', { age: 35, scores: { Creo: 5, Corpus: 7, Alchemy: 2, Herbalism: 3 } })
    return [undefined, 'alchemy'].map(
      (about) => totalOf(table.preview({ kind: 'longevity', who: 'Maga', about }), 'Lab Total')?.value,
    )
  }
  // Arts of 12 and an aura of 3, in full fives.
  const unrounded = (table: Table) => {
    outcome(table)
    const power = { spell: { name: 'Tonic', technique: 'Creo', form: 'Corpus', level: 5 } } as const
    return [undefined, 'alchemy'].map(
      (about) =>
        totalOf(table.preview({ kind: 'charge', who: 'Maga', name: 'Tonic', power, about }), 'Lab Total')
          ?.value,
    )
  }
  expect(both('alchemy-or-herbalism', outcome)).toEqual([
    [20, 20],
    [15, 15],
  ])
  expect(both('alchemy-or-herbalism', unrounded)).toEqual([
    [20, 20],
    [18, 17],
  ])
})

describe('Confidence in the laboratory', () => {
  const experiment = (table: Table, points: number, botches: number[]) => {
    table.magus('Maga', { confidence: 5 })
    if (table.state.rules.size) table.play({ kind: 'labConfidence', who: 'Maga', points })
    const spell = { name: 'Lamp', technique: 'Creo', form: 'Ignem', level: 5 } as const
    const dice = { result: [0], 'result.botch': botches }
    const season = table.play({ kind: 'invent', who: 'Maga', spell, experiment: true }, dice, 'seed')
    return [totalOf(season, 'Botch dice')?.value, table.who('Maga').facts.confidence]
  }

  test('2 points make 4 botch dice 2, and each botch costs one', () =>
    expect(both('lab-confidence', (table) => experiment(table, 2, [0, 0]))).toEqual([
      [4, 5],
      [2, 3],
    ]))
  test('of 5 offered, 3 are invested, and the one die left costs at most 1', () =>
    expect(experiment(on('lab-confidence'), 5, [0])).toEqual([1, 4]))
  test('nothing is lost without a botch', () =>
    expect(experiment(on('lab-confidence'), 2, [3, 4])).toEqual([2, 5]))

  test('on the Dice screen, no more is lost than was invested', () => {
    const table = on('lab-confidence')
    table.magus('Maga', { confidence: 3 })
    const made = roll(
      table,
      'laboratory',
      { who: 'Maga', botchDice: 4, invested: 1 },
      { roll: [0], 'roll.botch': [0, 0, 0] },
    )
    expect([totalOf(made, 'Botch dice')?.value, table.who('Maga').facts.confidence]).toEqual([3, 2])
  })

  test('elsewhere a reroll that fails loses its point, as in the 3rd edition', () => {
    const left = (table: Table) => {
      table.magus('Maga', { confidence: 3 })
      roll(table, 'ability', { who: 'Maga', easeFactor: 9, reroll: true }, { roll: [4] })
      return table.who('Maga').facts.confidence
    }
    expect(both('lab-confidence', left)).toEqual([3, 2])
  })
})
