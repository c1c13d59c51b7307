import { describe, expect, test } from 'vitest'
import { HOUSE_RULES } from '#rules/assemble'
import { abilityNames } from '#rules/catalogue/offered'
import { encumbranceOf, loadOf } from '#rules/game/combat/equipment'
import { create } from '#rules/game/creation/create'
import { designSpell } from '#rules/game/laboratory/design'
import { offeredKinds } from '#rules/game/seasons/offered'
import { spearPeak } from '#rules/house-rules/spear-peak/index'
import { Build } from '#shared/build'
import { offAndOn, roll, rowsOf, under } from '../support'
import { gains, type Table, totalOf, warnings } from '../../../support/table'

const both = <T>(rule: string, outcome: (table: Table) => T) =>
  offAndOn(`spear-peak.${rule}`, outcome, { edition: 4 })
const on = (rule: string, settings = {}) => under([`spear-peak.${rule}`], { edition: 4 }, settings)
const details = ({ account }) => account.lines.flatMap((line) => line.details).join(' · ')

test('the pack has 16 rules, and all but the alternative can be in force together', () => {
  const table = under(HOUSE_RULES.ids(['spear-peak']), { edition: 4 })
  expect([spearPeak.rules.length, table.state.rules.size]).toEqual([16, 15])
  expect(() => table.play({ kind: 'rule', rule: 'spear-peak.vis-study-threshold', on: true })).toThrow(
    /exclude/,
  )
})

test.each(spearPeak.rules)('the example of $id comes out otherwise with the rule', ({ id, example }) => {
  const [off, with_] = both(id, (table) => example.shows(table, table.state.rules.size > 0))
  expect(with_).not.toEqual(off)
})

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

describe('aging on a potion', () => {
  const age = (table: Table, dice) => {
    table.magus('Maga', { age: 80, longevity: 5, counts: { decrepitude: 15 } })
    return table.play({ kind: 'aging', who: 'Maga' }, dice)
  }

  test('an affliction no longer ends it', () => {
    const left = (table: Table) => age(table, { aging: [9] }) && table.who('Maga').facts.longevity
    expect(both('potion-aging', left)).toEqual([0, 5])
  })

  test('Decrepitude 2 makes three botch dice; a botch counts 0 and ends it', () => {
    const table = on('potion-aging')
    const aged = age(table, { aging: [0], 'aging.botch': [4, 0, 7] })
    expect([totalOf(aged, 'Botch dice')?.value, aged.account.aging?.die]).toEqual([3, 0])
    expect(table.who('Maga').facts.longevity).toBe(0)
  })

  test('the GM adds botch dice for one person or for all; those without a potion keep the simple die', () => {
    const table = on('potion-aging', { botchDice: 1 })
    table.magus('Maga', { age: 50, longevity: 5 })
    table.add('Grog', { age: 40 })
    table.play({ kind: 'agingRisk', who: 'Maga', dice: 2, reason: 'Infernal aura' })
    expect(totalOf(table.play({ kind: 'aging', who: 'Maga' }, { aging: [4] }), 'Botch dice')?.value).toBe(4)
    expect(table.play({ kind: 'aging', who: 'Grog' }, { aging: [0] }).account.aging?.die).toBe(10)
  })
})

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

test('armour’s Load is a quarter of its Protection', () => {
  const outcome = (table: Table) => {
    const who = table.add('Hamo', { counts: { str: 1 } })
    const armour = { name: 'Hauberk', protection: 8, load: 6, line: '' }
    table.play({ kind: 'equip', who: 'Hamo', items: [{ name: 'Full chain mail' }] })
    return [
      loadOf(table.world, who, { name: 'Hauberk', armour }).value,
      encumbranceOf(table.world, who).encumbrance.value,
    ]
  }
  // Full chain mail has Protection 9.
  expect(both('armour-load', outcome)).toEqual([
    [4, 3.5],
    [2, 1.25],
  ])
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

describe('healing', () => {
  test('Chirurgy 4 and Healer 5 make 5', () => {
    const outcome = (table: Table) => {
      table.add('Leech', { scores: { Chirurgy: 4, Healer: 5 } })
      return totalOf(roll(table, 'ability', { who: 'Leech', ability: 'Chirurgy' }, { roll: [2] }), 'Total')
        ?.value
    }
    expect(both('healing-skills', outcome)).toEqual([6, 7])
  })

  test.each([
    ['wound', 3],
    ['recovery', 5],
    ['surgery', 5],
    ['disease', 5],
    ['poison', 5],
    ['grief', 5],
  ])('with Chirurgy 2, Medicine 4 and Healer 5, %s has %i', (task, bonus) => {
    const table = on('healing-skills')
    table.add('Leech', { scores: { Chirurgy: 2, Medicine: 4, Healer: 5 } })
    expect(totalOf(roll(table, 'healing', { who: 'Leech', task }, { roll: [2] }), 'Total')?.value).toBe(
      2 + bonus,
    )
  })

  test('a recovery roll takes the better Ability, and a third of Healer', () => {
    const outcome = (table: Table) => {
      table.add('Leech', { scores: { Chirurgy: 2, Medicine: 4, Healer: 5 } })
      table
        .add('Hamo')
        .wounds.set('w', { severity: 'light', cause: '', since: table.season, days: 0, bonus: 0 })
      const week = table.play({ kind: 'recovery', who: 'Hamo', span: 'week', medic: 'Leech' }, { 'w.1': [3] })
      return totalOf(week, 'Day 7')?.value
    }
    expect(both('healing-skills', outcome)).toEqual([5, 8])
  })
})

describe('social backgrounds', () => {
  const built = (table: Table, names: string[], more = {}) => {
    const traits = names.map((name) => ({ name, kind: 'virtue' }))
    const { preview } = create(table.world, Build.parse({ template: 'companion', traits, ...more }))
    return {
      scores: Object.fromEntries(preview.scores.map(({ name, score }) => [name, score])),
      points: preview.budgets.find(({ id }) => id === 'virtues')?.spent,
      said: preview.warnings.map(({ text }) => text).join('\n'),
    }
  }

  test.each([
    ['Baccalaurius', 2, { 'Speak Latin': 4, 'Scribe Latin': 3, 'Artes Liberales': 3 }],
    ['Prenticed (Smith)', 1, { 'Craft: Smith': 3, 'Guild Lore': 1 }],
    ['Journeyman (Smith)', 2, { 'Craft: Smith': 4, Bargain: 1, 'Guild Lore': 2 }],
    ['Master Craftsman (Smith)', 3, { 'Craft: Smith': 5, Bargain: 2, 'Guild Lore': 2 }],
  ])('%s costs %i, and gives its Abilities', (name, points, scores) => {
    const [off, with_] = both('social-backgrounds', (table) => built(table, [name]))
    expect(off?.scores).toEqual({})
    expect([with_?.points, with_?.scores]).toEqual([points, scores])
  })

  test('a journeyman of Intelligence +2 is at least 20, and should be competent', () => {
    const said = (more) => built(on('social-backgrounds'), ['Journeyman (Smith)'], more).said
    expect(said({ age: 19, characteristics: { int: 2 } })).toMatch(/at least 20/)
    expect(said({ age: 20, characteristics: { int: 2, com: 1 } })).not.toMatch(/at least|guild/)
    expect(said({})).toMatch(/5 in Craft: Smith.*is 4\.\n.*2 in Bargain.*is 1\./)
  })

  test('a higher rank replaces a lower', () => {
    const { said, scores } = built(on('social-backgrounds'), [
      'Master Craftsman (Smith)',
      'Journeyman (Smith)',
    ])
    expect(said).toContain('Master Craftsman (Smith) takes the place of Journeyman (Smith).')
    expect(scores['Craft: Smith']).toBe(5)
  })

  test('a master has Wealth from the third season at the trade, for that year', () => {
    const table = on('social-backgrounds')
    table.add('Peire', { traits: ['Master Craftsman (Smith)'] })
    const wealth = ['Craft: Smith', 'Swim', 'Craft: Smith', 'Bargain', 'Craft: Smith'].map((subject) => {
      table.play({ kind: 'work', who: 'Peire', shares: [{ subject }] })
      const row = rowsOf(table, 'Peire', 'Master Craftsman')?.[0]
      table.season++
      return row?.[2] === 'Has Wealth'
    })
    expect(wealth).toEqual([false, false, false, true, false])
  })
})
