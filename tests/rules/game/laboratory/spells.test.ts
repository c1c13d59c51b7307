import { describe, expect, test } from 'vitest'
import { parseArts } from '#shared/arts'
import { Spell } from '#shared/spell'
import { spellKey } from '#rules/game/characters/spells'
import { pawnsIn } from '#rules/engine/state'
import { bench, inventing, spellsOf, ward } from '../../../support/laboratory'
import { Table, totalOf, warnings } from '../../../support/table'

describe('Core book, Learning Spells from a Teacher', () => {
  /** The teacher has CrIg 50 and PeTe 35, and the pupil 30 and 25. */
  const learned = (names: string[]) => {
    const table = new Table({ aura: 0 })
    const teacher = table.magus('Teacher', { scores: { Creo: 25, Ignem: 25, Perdo: 20, Terram: 15 } })
    table.magus('Pupil', { scores: { Creo: 15, Ignem: 15, Perdo: 15, Terram: 10 } })
    for (const name of names) {
      const spell = Spell.parse({ name, ...parseArts(name.slice(0, 4)), level: Number(name.slice(5)) })
      teacher.spells.set(spellKey(spell), spell)
    }
    table.play({ kind: 'teachSpells', who: 'Teacher', pupils: ['Pupil'], spells: names })
    return spellsOf(table, 'Pupil').length
  }

  test.each([
    [['CrIg 25', 'PeTe 25'], 2],
    [['CrIg 20', 'CrIg 10', 'PeTe 15', 'PeTe 5'], 4],
    [['CrIg 30', 'PeTe 25'], 1],
    [['CrIg 5', 'PeTe 25', 'PeTe 15'], 2],
    [['CrIg 35'], 0],
    [['PeTe 30'], 0],
  ])('of %j, %i are learned', (names, count) => expect(learned(names)).toBe(count))
})

describe('Core book, Multiple Laboratory Activities', () => {
  test('levels add up, against the lowest Lab Total', () => {
    const table = bench({ scores: { Ignem: 1 } })
    const also = [{ spell: ward({ name: 'Fiery Ward', level: 5, requisites: ['Ignem'] }) }]
    const season = table.play({ ...inventing({ level: 5 }), also })
    expect([totalOf(season, 'Lab Total')?.value, spellsOf(table)]).toEqual([21, ['Ward', 'Fiery Ward']])
    expect(table.state.books.size).toBe(2)
  })

  test.each([
    [10, 2],
    [11, 0],
  ])('a total of 25 with Lab Texts of 15 and %i learns %i', (level, count) => {
    const table = bench()
    const [text, other] = [15, level].map((level) => table.book({ kind: 'labText', subject: 'ReVi', level }))
    table.play({ ...inventing({ level: 15 }), text, also: [{ text: other }] })
    expect(spellsOf(table)).toHaveLength(count)
  })
})

describe('Core book, Laboratory Texts', () => {
  const found = (table: Table, level: number) => {
    const book = table.book({ kind: 'labText', subject: 'ReVi', level, author: 'A stranger' })
    table.play({ kind: 'shorthand', book })
    return book
  }

  test('Latin 5 writes 100 levels, and Scribe 2 copies 120', () => {
    const table = bench({ scores: { 'Profession: Scribe': 2 } })
    expect(totalOf(table.preview({ kind: 'writeUp', who: 'Magus' }), 'Levels')?.value).toBe(100)
    const book = table.book({ kind: 'labText', subject: 'ReVi', level: 40 })
    table.play({ kind: 'copy', who: 'Magus', books: [book, book, book, book] })
    expect(table.state.books.size).toBe(4)
  })

  test('an inventor’s text serves the assistant, and others once it is written up', () => {
    const table = bench()
    for (const name of ['Filia', 'Other']) table.magus(name, { scores: { Rego: 9, 'Magic Theory': 1 } })
    table.spend({ ...inventing({ level: 10 }), assistants: ['Filia'] })
    const [text = ''] = table.state.books.keys()
    const faults = (who: string) => warnings(table.preview({ ...inventing({ level: 10 }, who), text })).length
    expect([faults('Filia'), faults('Other')]).toEqual([0, 1])
    table.spend({ kind: 'writeUp', who: 'Magus', texts: [text] })
    expect(faults('Other')).toBe(0)
  })

  test('decoding gathers the Lab Total each season, and starts from the level already decoded', () => {
    const table = bench()
    const decode = (text: string) => table.spend({ kind: 'decode', who: 'Magus', text, exposure: ['Latin'] })
    const [first, lower, higher] = [found(table, 30), found(table, 20), found(table, 55)]
    expect([decode(first), decode(first), decode(higher)].map(({ account }) => account.seasonsLeft)).toEqual([
      1,
      undefined,
      undefined,
    ])
    expect(warnings(table.play({ kind: 'writeUp', who: 'Magus', texts: [first, lower, higher] }))).toEqual([
      'No time is left for On ReVi.',
    ])
  })

  test('a casting tablet takes mastery', () => {
    const table = bench()
    table.spend(inventing({ level: 5 }))
    expect(warnings(table.play({ kind: 'writeUp', who: 'Magus', tablets: ['ward'] }))).toEqual([
      'A casting tablet takes mastery of Ward.',
    ])
    expect([...table.state.books.values()].at(-1)).toMatchObject({ kind: 'tablet', level: 5 })
  })
})

describe('Other lab work and lab Virtues', () => {
  test('fixing an Arcane Connection takes a pawn of Vim', () => {
    const table = bench()
    table.play({ kind: 'vis', art: 'Vim', pawns: 3 })
    table.play({ kind: 'fixConnection', who: 'Magus', to: 'the abbot' })
    expect(pawnsIn(table.state, 'covenant', 'Vim')).toBe(2)
    expect([...table.who('Magus').connections.values()]).toMatchObject([{ to: 'the abbot' }])
  })

  test('Apprentices: an assistant worth 5 who misses 11 days adds nothing, and takes nothing', () => {
    const table = bench()
    table.add('Filia', { kind: 'apprentice', counts: { int: 3 }, scores: { 'Magic Theory': 2 } })
    const total = (helpLost: number) =>
      totalOf(table.preview({ ...inventing(), assistants: ['Filia'], helpLost }), 'Lab Total')?.value
    expect([total(0), total(11)]).toEqual([30, 25])
  })

  test.each([
    ['Cyclic Magic (positive)', { cycle: 'good' }, 28],
    ['Cyclic Magic (positive)', { cycle: 'bad' }, 25],
    ['Cyclic Magic (negative)', { cycle: 'bad' }, 22],
    ['Potent Magic (wards)', { potent: true }, 28],
    ['Potent Magic (wards)', {}, 25],
  ] as const)('%s with %j makes 25 into %i', (trait, more, value) => {
    expect(totalOf(bench({ traits: [trait] }).preview({ ...inventing(), ...more }), 'Lab Total')?.value).toBe(
      value,
    )
  })

  test('Incompatible Arts warns, for requisites too', () => {
    const table = bench({ traits: ['Incompatible Arts (ReIg, InAn)'] })
    expect(warnings(table.preview(inventing({ level: 5 })))).toEqual([])
    expect(warnings(table.preview(inventing({ level: 5, requisites: ['Ignem'] })))).toEqual([
      'Magus cannot use Rego with Ignem.',
    ])
  })
})
