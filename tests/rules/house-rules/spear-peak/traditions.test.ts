import { describe, expect, test } from 'vitest'
import { pawnsIn } from '#rules/engine/state'
import { magicResistance } from '#rules/game/combat/resistance'
import { create } from '#rules/game/creation/create'
import { offersFor } from '#rules/game/seasons/offers'
import { Build } from '#shared/build'
import { offAndOn, roll, under } from '../support'
import { gains, Table, totalOf, warnings } from '../../../support/table'

const MERCURIAN = 'spear-peak.mercurian-magic'
const WITCHES = 'spear-peak.weather-witches'
const FOURTH = { edition: 4, aura: 3 } as const

const details = ({ account }) => account.lines.flatMap((line) => line.details).join(' · ')
const fatigue = (table: Table, who: string) => table.sheet(who).condition.fatigueLost
const offers = (table: Table, who: string, text: string) =>
  offersFor({ ...table.world, who: table.who(who), text, others: [] }).offers.map(
    ({ activity }) => activity.kind,
  )

test.each([
  [MERCURIAN, 'mercurian', 'mercurianRite'],
  [WITCHES, 'weatherWitch', 'weatherSpell'],
])('only under %s is there such a character, or such a roll', (rule, template, id) => {
  expect(offAndOn(rule, ({ world }) => template in world.rules.creation.templates, FOURTH)).toEqual([
    false,
    true,
  ])
  expect(() => roll(new Table(FOURTH), id, {})).toThrow(/not in force/)
})

describe('Mercurian magic', () => {
  const college = (own = 5) => {
    const table = under([MERCURIAN], FOURTH)
    const scores = { 'Ritual Magic': own, Philosophiae: 4, Leadership: 2 }
    table.add('Flamen', { counts: { int: 2, sta: 1, pre: 2 }, scores })
    for (const [name, score] of Object.entries({ Ada: 3, Bela: 2, Cleo: 1, Dido: 1, Egeria: 1 }))
      table.add(name, { scores: { 'Ritual Magic': score, Philosophiae: score } })
    const text = table.book({ title: 'Calm', kind: 'tablet', subject: 'ReAu', level: 15 })
    /** Each helper is given with her die; a 0 is a botch. */
    const cast = (helpers: Record<string, number>, more = {}) => {
      const dice = Object.entries(helpers).flatMap(([name, face]) => [
        [`helper.${name}`, [face]],
        [`helper.${name}.botch`, [0]],
      ])
      const values = { who: 'Flamen', text, helpers: Object.keys(helpers), ...more }
      return roll(table, 'mercurianRite', values, { roll: [5], ...Object.fromEntries(dice) })
    }
    return { table, cast }
  }

  test('the helpers who reach 6 add their Ritual Magic, and share a ritual’s time and fatigue', () => {
    const { table, cast } = college()
    const rite = cast({ Ada: 3, Bela: 4, Cleo: 4 })
    expect(totalOf(rite, 'Casting Total')?.value).toBe(19)
    expect([rite.account.summary, warnings(rite)]).toEqual(['Flamen casts Calm (level 15)', []])
    expect(details(rite)).toContain('Takes 45 minutes')
    expect(['Flamen', 'Ada', 'Cleo'].map((who) => fatigue(table, who))).toEqual([1, 1, 0])
  })

  test('one botch needs three successes; with two the rite fails, and still tires', () => {
    const { table, cast } = college()
    expect(cast({ Ada: 9, Bela: 9, Cleo: 0 }).account.summary).toContain('the rite fails')
    expect(fatigue(table, 'Flamen')).toBe(1)
    expect(college().cast({ Ada: 9, Bela: 9, Dido: 9, Cleo: 0 }).account.summary).toContain('casts Calm')
  })

  test('paraphernalia and vis add, and the vis leaves its store', () => {
    const { table, cast } = college()
    table.play({ kind: 'vis', art: 'Auram', pawns: 5 })
    const rite = cast({}, { paraphernalia: 3, vis: [{ art: 'Auram', pawns: 2 }] })
    expect([totalOf(rite, 'Casting Total')?.value, pawnsIn(table.state, 'covenant', 'Auram')]).toEqual([
      21, 3,
    ])
  })

  test('too many helpers, a General spell without Ritual Magic 5, and no text all warn', () => {
    expect(warnings(college().cast({ Ada: 9, Bela: 9, Cleo: 9, Dido: 9, Egeria: 9 }))).toEqual([
      'Flamen can lead 4 helpers.',
    ])
    expect(warnings(college(4).cast({}, { level: 10 })).join()).toContain('takes Ritual Magic 5')
    expect(warnings(college().cast({}, { level: 10 }))).toEqual([])
    expect(warnings(college().cast({}, { text: undefined, level: 10 }))).toEqual([
      'A rite is always cast from its text.',
    ])
  })

  test('a rite is designed as a spell is invented, and its text is shelved', () => {
    const { table } = college()
    const spell = { name: 'Open Road', technique: 'Rego', form: 'Auram', level: 10 } as const
    const design = (assistants: string[]) =>
      ({ kind: 'designRite', who: 'Flamen', spell, assistants }) as const
    expect(offers(table, 'Flamen', 'rite Open Road ReAu 10')).toContain('designRite')
    expect(warnings(table.preview(design(['Ada', 'Bela', 'Cleo'])))).toEqual(['Flamen can direct 2 helpers.'])
    const first = table.spend(design(['Ada', 'Bela']))
    expect([totalOf(first, 'Lab Total')?.value, first.account.seasonsLeft]).toEqual([16, 1])
    table.spend(design(['Ada', 'Bela']))
    expect([...table.state.books.values()].at(-1)).toMatchObject({
      title: 'Open Road',
      kind: 'tablet',
      level: 10,
    })
  })
})

describe('weather witches', () => {
  const SCORES = {
    'Folk Magic': 4,
    'Weather Sense': 3,
    'Craft Weather Charms': 2,
    'Weather Magic': 4,
    'Animal Ken': 3,
    Herbalism: 3,
  }
  const witch = (scores = {}, table = under([WITCHES], FOURTH)) => {
    table.add('Witch', { age: 20, kind: 'companion', counts: { int: 2 }, scores: { ...SCORES, ...scores } })
    for (const art of ['Auram', 'Animal', 'Corpus', 'Vim'] as const)
      table.play({ kind: 'vis', art, pawns: 20 })
    return table
  }
  const spell = (form, level = 5) => ({ name: 'Breeze', technique: 'Creo' as const, form, level })

  test('the template has its Abilities, her age + 10 xp, and a least age of 20', () => {
    const built = (age: number) =>
      create(
        under([WITCHES], FOURTH).world,
        Build.parse({ template: 'weatherWitch', age, language: 'Welsh' }),
      ).preview
    const { scores, pools, warnings } = built(25)
    expect(Object.fromEntries(scores.map(({ name, score }) => [name, score]))).toEqual({
      ...SCORES,
      'Speak Welsh': 5,
    })
    expect([pools.reduce((sum, { left }) => sum + left, 0), warnings]).toEqual([35, []])
    expect(built(19).warnings.map(({ text }) => text)).toEqual(['A weather witch is at least 20 years old.'])
  })

  test('her Magic Resistance is 11', () => {
    const resistance = (table: Table) =>
      magicResistance(table.world, witch({}, table).who('Witch'), 'Ignem')?.value
    expect(offAndOn(WITCHES, resistance, FOURTH)).toEqual([undefined, 11])
  })

  test.each([
    [7, 'casts', 2],
    [6, 'tries', 1],
  ])('at level 20 on a die of %i she %s, for 60 minutes and %i Fatigue', (face, verb, lost) => {
    const table = witch()
    const cast = roll(table, 'weatherSpell', { who: 'Witch', level: 20 }, { roll: [face] })
    expect(cast.account.summary).toContain(verb)
    expect(details(cast)).toContain('Takes 60 minutes')
    expect(fatigue(table, 'Witch')).toBe(lost)
  })

  test('wild and standard vis together are limited by Folk Magic', () => {
    const values = { who: 'Witch', level: 20, wild: 3, vis: [{ art: 'Auram', pawns: 2 }] }
    expect(warnings(roll(witch(), 'weatherSpell', values, { roll: [5] }))).toEqual([
      'Witch can use 4 pawns in one spell.',
    ])
  })

  test('potions go by Herbalism, its bonuses and Folk Magic', () => {
    const table = witch()
    const potion = table.spend({ kind: 'brew', who: 'Witch', spell: spell('Corpus'), herbs: 2 })
    expect([totalOf(potion, 'Lab Total')?.value, warnings(potion), Object.keys(gains(potion))]).toEqual([
      14,
      [],
      ['Folk Magic'],
    ])
    const longevity = table.spend({ kind: 'brewLongevity', who: 'Witch', herbs: 3 })
    expect([
      totalOf(longevity, 'Lab Total')?.value,
      warnings(longevity),
      table.who('Witch').facts.longevity,
    ]).toEqual([15, [], 3])
  })

  test('devices go by Craft Weather Charms, and must be of Auram', () => {
    const table = witch()
    const parts = [{ material: 'wood', size: 'small' }] as const
    const enchant = (form) =>
      table.preview({
        kind: 'lesser',
        who: 'Witch',
        name: 'Whistle',
        parts: [...parts],
        power: { spell: spell(form) },
      })
    expect([totalOf(enchant('Auram'), 'Lab Total')?.value, warnings(enchant('Auram'))]).toEqual([11, []])
    expect(warnings(enchant('Corpus'))).toEqual(['A weather witch’s enchantments must be of Auram.'])
    expect(offers(table, 'Witch', 'enchant')).toContain('lesser')

    const seasons = [
      table.spend({ kind: 'openItem', who: 'Witch', name: 'Staff', parts: [...parts] }),
      table.spend({ kind: 'attune', who: 'Witch', item: 'Staff' }),
      table.spend({ kind: 'instil', who: 'Witch', item: 'Staff', power: { spell: spell('Auram') } }),
    ]
    expect(seasons.flatMap(warnings)).toEqual([])
    expect([...table.state.devices.values()][0]).toMatchObject({
      talismanOf: 'Witch',
      powers: [{ level: 5 }],
    })
  })

  test('a bird of Size −3 and resistance 5 takes 9 pawns, for a bond of 25', () => {
    const familiar = {
      name: 'Grisa',
      might: 5,
      size: -3,
      technique: 'Rego',
      form: 'Animal',
      gold: 2,
      silver: 1,
    } as const
    const table = witch({ 'Animal Ken': 5 })
    const bound = table.spend({ kind: 'bindFamiliar', who: 'Witch', familiar })
    expect([
      totalOf(bound, 'Strength')?.value,
      pawnsIn(table.state, 'covenant', 'Animal'),
      warnings(bound),
    ]).toEqual([25, 11, []])
    expect(
      warnings(table.preview({ kind: 'strengthenCords', who: 'Witch', gold: 2, silver: 2 })).join(),
    ).toContain('cost 30 points')
    expect(warnings(witch().preview({ kind: 'bindFamiliar', who: 'Witch', familiar })).join()).toMatch(
      /Animal Ken 5.*can use 7 pawns/,
    )
  })
})
