import { describe, expect, test } from 'vitest'
import { offeredKinds } from '#rules/game/seasons/offered-kinds'
import { pawnsIn } from '#rules/engine/state'
import { block, details, offAndOn, rolling, tableOf } from './support'
import { gains, totalOf, warnings } from '../../../support/table'

const LETTERS = { 'Speak Latin': 5, 'Scribe Latin': 3 }
const spell = { name: 'Cold Lamp', technique: 'Creo', form: 'Ignem', level: 10 } as const

test.each([
  ['joint-invention', 'inventTogether'],
  ['compound-items', 'openCompound'],
  ['faerie-vis', 'extractFaerie'],
  ['vis-side-effects', 'relearn'],
  ['faerie-familiars', 'bindFaerie'],
] as const)('%s: only the rule offers %s', (rule, kind) => {
  expect(offAndOn(rule, ({ world }) => offeredKinds(world).includes(kind))).toEqual([false, true])
})

test('knowledge-study: 3 xp up to the text’s level, and Arts as before', () => {
  const xp = offAndOn('knowledge-study', (table) => {
    table.magus('Ilse', { scores: { ...LETTERS, 'Faerie Lore': 2, Ignem: 4 } })
    const [lore, art] = [
      table.book({ subject: 'Faerie Lore', level: 3 }),
      table.book({ subject: 'Ignem', level: 12 }),
    ]
    return [lore, lore, art].map(
      (book) => table.spend({ kind: 'read', who: 'Ilse', book }).account.gains[0]?.xp,
    )
  })
  expect(xp).toEqual([
    [1, 1, 18],
    [3, 0, 18],
  ])
})

describe('writing', () => {
  const seasons = (table, subject: string, level: number) => {
    const input = { kind: 'write', who: 'Ilse', title: 'Opus', book: 'summa', subject, level }
    let count = 0
    for (const books = table.state.books.size; table.state.books.size === books; count++) table.spend(input)
    return count
  }
  const author = (table) => {
    table.magus('Ilse', {
      scores: { ...LETTERS, Mentem: 60, 'Enigmatic Wisdom': 8 },
      traits: ['Strong Writer'],
    })
    return table
  }

  test.each([
    ['Mentem', 30, 6, 20],
    ['Enigmatic Wisdom', 6, 6, 4],
    ['Enigmatic Wisdom', 8, 8, 7],
  ])('%s %i takes %i seasons without it and %i with it', (subject, level, off, on) => {
    expect(offAndOn('writing', (table) => seasons(author(table), subject, level))).toEqual([off, on])
  })

  test('an author’s own rate comes first', () => {
    const table = author(tableOf('writing'))
    table.play({ kind: 'writingRates', who: 'Ilse', arts: 31 })
    expect(seasons(table, 'Mentem', 30)).toBe(15)
    expect(block(table, 'Ilse', 'Writing rates')?.[0]).toEqual(['On an Art', '31 points a season'])
  })
})

test('copying: a layman needs two scores of 3 and a magus with the Art', () => {
  const [off, on] = offAndOn('copying', (table) => {
    table.add('Notker', { scores: { 'Speak Latin': 4, 'Scribe Latin': 2, 'Magic Theory': 2 } })
    table.add('Odo', { scores: { ...LETTERS, 'Magic Theory': 3 } })
    table.magus('Ilse', { scores: { Vim: 4 } })
    const copy = (who: string, subject: string) =>
      table.preview({ kind: 'copy', who, books: [table.book({ subject, level: 4 })] })
    const supervised = copy('Odo', 'Vim')
    return [
      ...[copy('Notker', 'Ignem'), copy('Notker', 'Faerie Lore'), supervised].flatMap(warnings),
      details(supervised)[0],
    ]
  })
  expect(off).toEqual(['Finished'])
  expect(on).toEqual([
    'Without Scribe Latin 3, Magic Theory 3 and a supervising magus with Ignem, the copy of On Ignem is corrupt.',
    'Ilse supervises',
  ])
})

test('joint-invention: totals of 22 and 17 give 17, and both learn the spell', () => {
  const table = tableOf('joint-invention')
  table.magus('Ilse', { scores: { Creo: 10, Ignem: 12, 'Magic Theory': 5 } })
  table.magus('Orm', { scores: { Creo: 9, Ignem: 8, 'Magic Theory': 3 } })
  const lab = totalOf(
    table.play({ kind: 'inventTogether', who: 'Ilse', partners: ['Orm'], spell }),
    'Lab Total',
  )
  expect(lab?.value).toBe(17 + 5)
  expect(lab?.terms).toContainEqual({ label: 'Orm’s Arts are the lowest, 17', value: -5, tag: 'house rule' })
  expect(['Ilse', 'Orm'].map((who) => table.sheet(who).spells[0]?.name)).toEqual(['Cold Lamp', 'Cold Lamp'])
  expect([...table.state.books.values()][0]?.notes).toBe(
    'Magic Theory 3. It bears the sigils of Ilse and Orm.',
  )
})

test('joint-invention: the side effects of an attempt that never began do not reach the next', () => {
  const table = tableOf('joint-invention')
  for (const who of ['Ilse', 'Orm']) table.magus(who, { scores: { Creo: 10, Ignem: 12, 'Magic Theory': 5 } })
  table.who('Ilse').quirks.set('together cold lamp 10', ['Smells of tallow'])
  table.play({ kind: 'inventTogether', who: 'Ilse', partners: ['Orm'], spell })
  expect([[...table.who('Ilse').spells.values()][0].notes, table.who('Ilse').quirks.size]).toEqual([
    undefined,
    0,
  ])
})

describe('compound-items', () => {
  test('only the parts opened take vis, each its whole capacity', () => {
    const table = tableOf('compound-items')
    table.magus('Ilse', { scores: { 'Magic Theory': 10 } })
    table.play({ kind: 'vis', art: 'Vim', pawns: 30 })
    const pieces = [
      { name: 'Staff', material: 'wood', size: 'large', opened: true },
      { name: 'Ruby', material: 'pricelessGem', size: 'tiny' },
    ] as const
    table.spend({ kind: 'openCompound', who: 'Ilse', name: 'Beacon', pieces: [...pieces] })
    expect(block(table, 'Ilse', 'Compound items')).toEqual([
      ['Beacon', 'Staff', 'Opened for 8'],
      ['', 'Ruby', 'Closed; takes 20'],
    ])
    const [id] = table.state.devices.keys()
    table.spend({ kind: 'openPart', who: 'Ilse', part: `${id} 1` })
    expect([table.state.devices.get(id)?.capacity, pawnsIn(table.state, 'covenant', 'Vim')]).toEqual([28, 2])
    expect(
      warnings(table.preview({ kind: 'item', id, device: { name: 'Beacon', shapes: ['Staff'] } })),
    ).toEqual(['The first pawn fixed the parts of Beacon.'])
  })

  test('bonuses stack past Magic Theory', () => {
    const bonus = offAndOn('compound-items', (table) => {
      table.magus('Ilse', { scores: { 'Magic Theory': 2 } })
      const lab = (bonuses: string[]) =>
        totalOf(
          table.preview({ kind: 'charge', who: 'Ilse', name: 'Lamp', power: { spell }, bonuses }),
          'Lab Total',
        )?.value ?? NaN
      return lab(['Lamp: producing light']) - lab([])
    })
    expect(bonus).toEqual([2, 7])
  })
})

test('faerie-vis: extracted on the lower of the two Abilities, and then studied', () => {
  const table = tableOf('faerie-vis', true, {}, { realm: 'Faerie', aura: 4 })
  table.magus('Ilse', { scores: { Creo: 10, Vim: 10, 'Magic Theory': 6, 'Faerie Magic': 3 } })
  const extraction = { kind: 'extractFaerie', who: 'Ilse' } as const
  expect(warnings(table.preview(extraction))[0]).toContain('has not been shown how')
  table.play({
    kind: 'sheet',
    who: 'Ilse',
    puts: [{ list: 'choices', key: 'amurgsval.faerie-vis', value: 'Her mater' }],
  })
  const extracted = table.spend(extraction)
  expect([
    totalOf(extracted, 'Lab Total')?.value,
    totalOf(extracted, 'stand-in')?.value,
    warnings(extracted),
  ]).toEqual([25, 3, []])
  const studied = table.spend({ kind: 'studyFaerie', who: 'Ilse' }, { study: [6] })
  expect([gains(studied), warnings(studied), pawnsIn(table.state, 'covenant', 'Vim')]).toEqual([
    { 'Faerie Magic': 2 },
    [],
    2,
  ])
  table.play({ kind: 'covenant', set: { realm: 'Magic' } })
  expect(warnings(table.preview(extraction))).toEqual(['Faerie vis takes a dominant faerie aura.'])
})

test('vis-side-effects: one stays until it is studied away, and a changed result moves the gain', () => {
  const table = tableOf('vis-side-effects')
  table.magus('Ilse', { scores: { Creo: 16 } })
  table.spend({ kind: 'visResult', who: 'Ilse', art: 'Creo', what: 'Moss grows on her sleeves' })
  expect(block(table, 'Ilse', 'Side effects')).toEqual([
    ['Moss grows on her sleeves', '1 level of Creo', 'Spring 1220'],
  ])
  const [effect] = table.who('Ilse').sideEffects.keys()
  expect(details(table.spend({ kind: 'relearn', who: 'Ilse', effect }))).toContain('As though it were 15')
  expect([block(table, 'Ilse', 'Side effects'), table.sheet('Ilse').arts.Creo?.score]).toEqual([
    undefined,
    16,
  ])
  const changed = table.play({
    kind: 'visResult',
    who: 'Ilse',
    art: 'Creo',
    result: 'changed',
    what: 'The wrong Art',
    subject: 'Herbam',
    xp: 3,
  })
  expect(gains(changed)).toEqual({ Creo: -16, Herbam: 3 })
})

describe('faerie-familiars', () => {
  const familiar = { name: 'Moss', technique: 'Muto', form: 'Herbam', gold: 3 } as const

  test.each([
    [[], 'Faerie Blood'],
    [['Faerie Blood'], 'Strong Faerie Blood'],
  ])('the qualities add to the bond, and to %j a faerie cord of +3 gives %s', (traits, blood) => {
    const table = tableOf('faerie-familiars')
    table.magus('Ilse', { scores: { Muto: 40, Herbam: 40 }, traits: [...traits, 'Free Expression'] })
    const bound = table.play({
      kind: 'bindFaerie',
      who: 'Ilse',
      familiar,
      bond: { reality: 15, magic: 20, crossRealm: true, faerieCord: 3 },
    })
    expect([totalOf(bound, 'Level of the bond')?.value, totalOf(bound, 'cords')?.value]).toEqual([
      25 + 15 + 20 + 15,
      60,
    ])
    expect(table.sheet('Ilse').virtues.map(({ name }) => name)).toEqual(['Free Expression', blood])
    expect(block(table, 'Ilse', 'Faerie familiar')?.flat().join()).toMatch(
      /Arcadia, and shares Free Expression.*Cross-Realm.*Feyness/,
    )
  })

  test('a Link of Magic of +20 gives the whole of a faerie aura', () => {
    const totals = offAndOn(
      'faerie-familiars',
      (table) => {
        table.magus('Ilse')
        table.play({ kind: 'familiar', who: 'Ilse', familiar })
        table.play({ kind: 'faerieBond', who: 'Ilse', magic: 20 })
        const cast = table.preview(rolling('casting', { who: 'Ilse', ...spell }))
        return [
          totalOf(cast, 'Score')?.value,
          totalOf(table.preview({ kind: 'invent', who: 'Ilse', spell }), 'Lab Total')?.value,
        ]
      },
      { realm: 'Faerie', aura: 7 },
    )
    expect(totals).toEqual([
      [3, 3],
      [7, 7],
    ])
  })
})
