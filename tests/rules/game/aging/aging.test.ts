import { describe, expect, test } from 'vitest'
import { CHARACTERISTICS } from '#shared/character'
import { livingConditions, mustAge } from '#rules/game/aging/aging-roll'
import { type Figures, type Setting, Table, warnings } from '../../../support/table'

const withElder = (figures: Figures, setting: Setting = {}) => {
  const table = new Table(setting)
  table.add('Elder', figures)
  return table
}
const aging = { kind: 'aging' as const, who: 'Elder' }

/** Ages someone of 40, with the GM's modifier set to bring the Aging Total to this figure. */
const ageBy = (table: Table, total: number, more = {}) =>
  table.play({ ...aging, bonus: total - 6, ...more }, { aging: [2], crisis: [1] })

const STURDY = Object.fromEntries(CHARACTERISTICS.map((name) => [name, 3]))

describe('Core book, Aging: the roll', () => {
  test.each<[Figures, Setting, number[], number]>([
    [{ age: 41 }, { livingConditions: 1 }, [0], 4],
    [{ age: 41 }, { livingConditions: 1 }, [9], 13],
    [{ age: 40 }, {}, [1, 3], 10],
    [{ age: 51, livingConditions: 2, longevity: 3 }, {}, [0], 1],
    [{ age: 51, livingConditions: -2 }, { livingConditions: 1 }, [0], 8],
    [{ age: 51, kind: 'magus' }, { livingConditions: 1, magusLivingConditions: 2 }, [5], 9],
    [{ age: 30, longevity: 2 }, {}, [1, 6], 9],
    [{ age: 35, longevity: 2 }, {}, [1, 6], 14],
  ])('%j in %j throws %j for a total of %i, and cannot botch', (figures, setting, faces, total) => {
    const { account } = withElder(figures, setting).play(aging, { aging: faces }, 'seed')
    expect(account.aging?.total.value).toBe(total)
    expect(account.rolls.filter(({ purpose }) => purpose === 'aging.botch')).toEqual([])
  })

  test.each<[Figures, boolean]>([
    [{ age: 34 }, false],
    [{ age: 35 }, true],
    [{ age: 28, longevity: 5 }, true],
    [{ age: 80, ageless: true }, false],
    [{}, false],
    [{ age: 49, traits: ['Strong Faerie Blood'] }, false],
    [{ age: 50, traits: ['Strong Faerie Blood'] }, true],
    [{ age: 140, traits: ['Blood of the Nephilim'], longevity: 5 }, false],
    [{ age: 150, traits: ['Blood of the Nephilim'] }, true],
    [{ age: 155, traits: ['Blood of the Nephilim'] }, false],
    [{ age: 160, traits: ['Blood of the Nephilim'] }, true],
  ])('%j must roll: %s', (figures, due) => {
    const table = withElder(figures)
    expect(mustAge(table.world, table.who('Elder'))).toBe(due)
  })

  test('before 35 a total of 15 under a ritual only adds a year to the face', () => {
    const table = withElder({ age: 28, longevity: 1 })
    expect(table.play(aging, { aging: [1, 1, 3], crisis: [1] }).effects).toEqual([])
    table.season += 4
    expect(table.sheet('Elder').apparentAge).toBe(29)
  })
})

describe('Core book, Aging: the table', () => {
  test.each([
    [-3, 40, {}, false],
    [2, 40, {}, false],
    [3, 41, {}, false],
    [9, 41, {}, false],
    [10, 41, { dex: 1 }, false],
    [12, 41, { dex: 1 }, false],
    [13, 41, { dex: 3, com: 2 }, true],
    [14, 41, { qik: 1 }, false],
    [15, 41, { sta: 1 }, false],
    [16, 41, { per: 1 }, false],
    [17, 41, { pre: 1 }, false],
    [18, 41, { str: 1, sta: 1 }, false],
    [19, 41, { dex: 1, qik: 1 }, false],
    [20, 41, { com: 1, pre: 1 }, false],
    [21, 41, { int: 1, per: 1 }, false],
    [22, 41, { dex: 3, com: 2 }, true],
    [40, 41, { dex: 3, com: 2 }, true],
  ])(
    'a total of %i at 40: looks %i next year, with points %j (crisis: %s)',
    (total, looks, points, crisis) => {
      const table = withElder({ age: 40, counts: STURDY })
      const { account } = ageBy(table, total, { characteristics: ['dex', 'dex', 'dex', 'com', 'com'] })
      expect(table.sheet('Elder').apparentAge).toBe(40)
      table.season += 4
      const { apparentAge, agingPoints } = table.sheet('Elder')
      expect([apparentAge, agingPoints, account.aging?.crisis !== null]).toEqual([looks, points, crisis])
    },
  )

  test.each([
    [2, 3],
    [-3, 4],
    [0, 1],
    [1, 2],
    [-1, 2],
  ])('Stamina %i drops at point number %i; its points go, and Decrepitude keeps them', (sta, drop) => {
    const table = withElder({ age: 40, counts: { sta } })
    for (let point = 1; point < drop; point++) ageBy(table, 15)
    expect(table.sheet('Elder').characteristics.sta).toBe(sta)
    ageBy(table, 15)
    const { characteristics, agingPoints, decrepitude } = table.sheet('Elder')
    expect([characteristics.sta, agingPoints, decrepitude.points]).toEqual([sta - 1, {}, drop])
  })

  test('free points go where they drop nothing, and then spread the drops', () => {
    const roomy = withElder({ age: 40, counts: { int: 3, str: -2 } })
    ageBy(roomy, 13)
    expect(roomy.sheet('Elder').agingPoints).toEqual({ int: 3, str: 2 })
    const plain = withElder({ age: 40, counts: { decrepitude: 30 } })
    ageBy(plain, 13)
    expect(Math.min(...Object.values(plain.sheet('Elder').characteristics))).toBe(-3)
  })
})

describe('Core book, Aging: Decrepitude', () => {
  test('17 points are a score of 2', () => {
    expect(withElder({ counts: { decrepitude: 17 } }).sheet('Elder').decrepitude.score).toBe(2)
  })

  test.each([
    [49, 14],
    [30, 13],
  ])('from %i points, a total of %i brings the frailty of 4', (decrepitude, total) => {
    expect(warnings(ageBy(withElder({ age: 40, counts: { decrepitude } }), total))).toEqual([
      expect.stringContaining('frail'),
    ])
  })

  test.each<[Figures, number, number]>([
    [{}, 50, 13],
    [{}, 50, 22],
    [{}, 74, 14],
    [{ traits: ['Unaging'] }, 50, 13],
    [{ longevity: 1, livingConditions: -1 }, 50, 13],
  ])('a score of 5 kills %j, from %i points on a total of %i', (figures, decrepitude, total) => {
    const table = withElder({ age: 40, counts: { decrepitude }, ...figures })
    ageBy(table, total)
    expect(table.sheet('Elder')).toMatchObject({
      alive: false,
      decrepitude: { points: 75 },
      facts: { fate: 'old age' },
    })
  })
})

describe('Core book, Virtues and Flaws: aging', () => {
  test.each([
    ['Tough', 18],
    ['Faerie Blood', 17],
    ['Faerie Blood (Sidhe)', 17],
    ['Magical Blood', 17],
    ['Monstrous Blood', 17],
    ['Magian Lineage', 17],
    ['Strong Faerie Blood', 15],
    ['Mild Aging', 17],
    ['Poor Living Conditions', 19],
    ['Leprosy', 20],
    ['Blood of the Nephilim', 14],
  ])('at 160 with a ritual of 1, %s makes a die of 3 into %i', (trait, total) => {
    const { account } = withElder({ age: 160, longevity: 1, traits: [trait] }).play(aging, { aging: [3] })
    expect(account.aging?.total.value).toBe(total)
  })

  test('a leper’s Living Conditions are −2, and −3 in a colony', () => {
    const conditions = [0, -1].map((own) => {
      const table = withElder({ traits: ['Leprosy'], livingConditions: own })
      return livingConditions(table.world, table.who('Elder')).value
    })
    expect(conditions).toEqual([-2, -3])
  })

  test.each(['Unaging', 'Demonic Blood'])('with %s, points count toward Decrepitude alone', (trait) => {
    const table = withElder({ age: 40, traits: [trait] })
    ageBy(table, 18)
    expect(table.sheet('Elder')).toMatchObject({
      characteristics: { str: 0, sta: 0 },
      decrepitude: { points: 2 },
    })
  })
})
