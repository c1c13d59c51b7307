import { describe, expect, test } from 'vitest'
import { rollsInForce } from '#rules/game/casting/rolls'
import { magicResistance } from '#rules/game/combat/resistance'
import { labTotal } from '#rules/game/laboratory/lab-total'
import { castingScore } from '#rules/game/magic/arts'
import { block, details, offAndOn, rolling, tableOf } from './support'
import { totalOf, warnings } from '../../../support/table'

describe('parma-scope', () => {
  test('the ruling is a roll only under the rule', () => {
    expect(
      offAndOn('parma-scope', ({ world }) =>
        rollsInForce(world.rules).some(({ roll }) => roll.id === 'amurgsval.parma'),
      ),
    ).toEqual([false, true])
  })

  test('a casting that Parma does not stop is not resisted', () => {
    const resisted = offAndOn('parma-scope', (table) => {
      table.magus('Ilse', { scores: { Muto: 3, Terram: 3 } })
      return [{ spell: 'Crystal Dart' }, { reach: 'moved' }, { reach: 'direct' }, {}].map((more) => {
        const values = { who: 'Ilse', technique: 'Muto', form: 'Terram', level: 15, resistance: 20, ...more }
        return table.preview(rolling('casting', values), { roll: [5] }).account.summary.includes('resisted')
      })
    })
    expect(resisted).toEqual([
      [true, true, true, true],
      [false, false, true, true],
    ])
  })

  test.each([
    [{ spell: 'Ball of Abysmal Flame' }, 'stands in its way'],
    [{ spell: 'Infernal Smoke of Death' }, 'stands in its way'],
    [{ spell: 'Curse of Circe' }, 'stands in its way'],
    [{ spell: "Vision of Heat's Light" }, 'stands in its way'],
    [{ reach: 'gripped' }, 'stands in its way'],
    [{ reach: 'moved' }, 'does not stop it'],
    [{ reach: 'lasting' }, 'does not stop it'],
    [{ reach: 'illusion' }, 'does not stop it'],
    [{ spell: 'Conjuration of the Swift Retreat' }, 'does not stop it'],
    [{ spell: 'Piercing Shaft of Wood' }, 'does not stop it'],
    [{ spell: 'The Crystal Dart' }, 'does not stop it'],
    [{ spell: 'Enchantment of the Scrying Pool' }, 'feels watched'],
    [{ spell: 'Eyes of the Past' }, 'neither stops it nor feels it'],
  ])('%j: Parma %s', (values, verdict) => {
    expect(tableOf('parma-scope').preview(rolling('amurgsval.parma', values)).account.summary).toContain(
      verdict,
    )
  })
})

describe('confidence-dice', () => {
  const staked = (values, dice, settings = {}, table = tableOf('confidence-dice', true, settings)) => {
    table.add('Veit', { confidence: 3 })
    const result = table.play(rolling('ability', { who: 'Veit', ...values }), dice)
    return {
      result,
      table,
      total: totalOf(result, 'Total')?.value,
      row: block(table, 'Veit', 'Confidence dice')?.[0],
    }
  }
  const two = (own: number, first: number, second: number) => ({
    roll: [own],
    'roll.stake1': [first],
    'roll.stake2': [second],
  })

  test('4 with 7 and 3 staked is 7 and costs a point; without the rule it is 4', () => {
    const { total, row, result } = staked({ stake: 2 }, two(4, 7, 3))
    expect([total, row?.slice(0, 2)]).toEqual([7, ['3', '2']])
    expect(totalOf(result, 'Total')?.terms).toContainEqual({
      label: 'Confidence dice (7, 3)',
      value: 3,
      tag: 'house rule',
    })
    expect(staked({ stake: 2 }, two(4, 7, 3), {}, tableOf('confidence-dice', false))).toMatchObject({
      total: 4,
      row: undefined,
    })
  })

  test('an original that reaches the success level costs nothing', () => {
    expect(staked({ stake: 2 }, two(8, 2, 3))).toMatchObject({ total: 8, row: ['3', '3', '0 of 4', ''] })
    expect(staked({ stake: 2, successLevel: 4 }, two(4, 2, 3)).row?.[1]).toBe('3')
    expect(staked({ stake: 2, successLevel: 8 }, two(7, 7, 3)).row?.[1]).toBe('1')
  })

  test.each([
    [5, 3],
    [3, 2],
    [1, 1],
  ])('minimising with a stake of 1 makes %i botch dice %i', (botchDice, left) => {
    const { result } = staked({ stake: 1, botchDice }, { roll: [0], 'roll.stake1': [7] })
    expect(totalOf(result, 'Botch dice thrown')?.value).toBe(left)
  })

  test('a familiar’s golden cord comes off before the division', () => {
    const table = tableOf('confidence-dice')
    table.magus('Ilse', { confidence: 3 })
    table.play({
      kind: 'familiar',
      who: 'Ilse',
      familiar: { name: 'Moss', technique: 'Muto', form: 'Vim', gold: 2 },
    })
    const values = { who: 'Ilse', technique: 'Creo', form: 'Ignem', level: 5, botchDice: 5, stake: 1 }
    expect(
      totalOf(table.preview(rolling('casting', values), { roll: [0], 'roll.stake1': [7] }), 'dice thrown')
        ?.value,
    ).toBe(2)
  })

  test('under one botch die it is one chance in three, and a 10 is thrown again', () => {
    const thrown = (more) =>
      totalOf(staked({ stake: 2 }, { ...two(0, 7, 7), ...more }).result, 'Botch dice thrown')?.value
    expect([thrown({ 'roll.chance.1': [3] }), thrown({ 'roll.chance.1': [4] })]).toEqual([1, 0])
    expect(thrown({ 'roll.chance.1': [0], 'roll.chance.2': [1] })).toBe(1)
  })

  test('the setting tests before rounding, and avoiding throws all or none', () => {
    const dice = { roll: [0], 'roll.stake1': [7], 'roll.chance.1': [6] }
    expect(totalOf(staked({ stake: 1 }, dice, { beforeRounding: true }).result, 'dice thrown')?.value).toBe(0)
    const avoided = staked({ stake: 1, botchDice: 5, onZero: 'avoid' }, { ...dice, 'roll.chance.1': [5] })
    expect(totalOf(avoided.result, 'dice thrown')?.value).toBe(5)
  })

  test('each botch costs a Confidence xp, up to the stake, and a simple die becomes stress', () => {
    const { row } = staked(
      { stake: 1, botchDice: 6, die: 'simple' },
      { roll: [0], 'roll.stake1': [7], 'roll.botch': [0, 0, 4] },
    )
    expect(row?.slice(0, 3)).toEqual(['2', '2', '2 of 3'])
  })

  test('points given from the sheet are temporary ones, up to the score', () => {
    const { table } = staked({ stake: 2 }, two(4, 2, 3))
    expect(details(table.play({ kind: 'confidencePoints', who: 'Veit', points: 5 }))).toEqual([
      'Temporary Confidence +5 · 1 → 3',
    ])
  })

  test('a use declared ahead serves for Soak, and any other stake drops it', () => {
    const { table } = staked({ stake: 2 }, two(4, 7, 3))
    table.play(rolling('amurgsval.confidence', { who: 'Veit', declare: 'an arrow', regained: 5 }))
    const soak = table.play(
      rolling('amurgsval.soak', { who: 'Veit', damage: 10, stake: 1, effort: 'declared' }),
      { roll: [2], 'roll.stake1': [9] },
    )
    expect([soak.account.summary, warnings(soak)]).toEqual(['Veit soaks 9, and 1 damage gets past', []])
    expect(block(table, 'Veit', 'Confidence dice')).toEqual([['3', '3', '0 of 4', 'an arrow']])
    const other = table.play(rolling('ability', { who: 'Veit', stake: 4, effort: 'chance' }), {}, 'seed')
    expect(details(other)).toContain('No longer declared ahead: an arrow')
    expect(warnings(other)).toEqual([
      'Veit has 3 points of Confidence to stake.',
      'Confidence has no hold on sheer chance.',
    ])
  })
})

test('aptitudes: it adds to Finesse and to casting', () => {
  const totals = offAndOn('aptitudes', (table) => {
    table.magus('Ilse', { scores: { Finesse: 2, Ignem: 5 }, traits: ['Aptitude with Elements +3'] })
    const aim = table.preview(rolling('ability', { who: 'Ilse', ability: 'Finesse', aptitude: true }), {
      roll: [5],
    })
    const cast = (about: string) =>
      table.preview(rolling('casting', { who: 'Ilse', technique: 'Creo', form: 'Ignem', level: 5, about }))
    return [totalOf(aim, 'Total'), totalOf(cast('elements'), 'Score'), totalOf(cast('light'), 'Score')].map(
      (one) => one?.value,
    )
  })
  expect(totals).toEqual([
    [7, 5, 5],
    [10, 8, 5],
  ])
})

test('parma-knack: Parma 3 and a Knack of 2 resist with 17, not 25', () => {
  const resistance = offAndOn('parma-knack', (table) => {
    const who = table.magus('Ilse', { scores: { 'Parma Magica': 3 }, traits: ['Knack with Parma Magica +2'] })
    return magicResistance(table.world, who, 'Vim')?.value
  })
  expect(resistance).toEqual([25, 17])
})

test('mastered-rituals: a simple die, unless it is unmastered or boosted', () => {
  const kinds = offAndOn('mastered-rituals', (table) => {
    const spell = { name: 'Well', technique: 'Creo', form: 'Aquam', level: 20 } as const
    table.magus('Ilse', { scores: { 'Mastery: Well': 1 } })
    table.play({ kind: 'sheet', who: 'Ilse', puts: [{ list: 'spells', key: 'well', value: spell }] })
    return [{}, { ritualDie: 'boosted' }, { spell: 'Other' }, { method: 'formulaic' }].map(
      (more) =>
        table.preview(rolling('casting', { who: 'Ilse', method: 'ritual', spell: 'Well', ...spell, ...more }))
          .account.rolls[0]?.kind,
    )
  })
  expect(kinds).toEqual([
    ['stress', 'stress', 'stress', 'stress'],
    ['simple', 'stress', 'stress', 'stress'],
  ])
})

test.each([
  [12, 5, 9],
  [5, 12, 5],
])(
  'affinity-after-requisites: Aquam %i and Corpus %i give %i without it, and 9 with it',
  (Aquam, Corpus, off) => {
    const spell = {
      name: 'Blood',
      technique: 'Creo',
      form: 'Aquam',
      level: 20,
      requisites: ['Corpus'],
    } as const
    const totals = offAndOn('affinity-after-requisites', (table) => {
      const who = table.magus('Ilse', { scores: { Aquam, Corpus }, traits: ['Affinity with Corpus +4'] })
      return [castingScore(table.world, who, spell).value, labTotal(table.world, who, spell).value]
    })
    expect(totals).toEqual([
      [off, off],
      [9, 9],
    ])
  },
)

test('vis-boosting: 7 pawns at Penetration 3 take 3 rounds, and those for range burn at once', () => {
  const [off, on] = offAndOn('vis-boosting', (table) => {
    table.magus('Ilse', { scores: { Ignem: 12, Penetration: 3 } })
    return table.preview(
      rolling('casting', {
        who: 'Ilse',
        technique: 'Creo',
        form: 'Ignem',
        level: 20,
        formPawns: 7,
        reachPawns: 4,
      }),
      { roll: [5] },
    )
  })
  expect([totalOf(off, 'Rounds')?.value, totalOf(on, 'Rounds')?.value]).toEqual([undefined, 3])
  expect(on.effects.flatMap((effect) => (effect.op === 'vis' ? effect.by : []))).toEqual([-7, -4])
})
