import { describe, expect, test } from 'vitest'
import { rollsInForce } from '#rules/game/casting/rolls'
import { twilightsDue } from '#rules/game/casting/twilight'
import { count } from '#rules/engine/state'
import { offAndOn, roll, rowsOf, under } from './support'
import { totalOf, warnings } from '../../support/table'

const who = 'Ada'
const [WARP, EVENT, ENTER, COMPREHEND] = ['warp-score', 'warping-event', 'enter-twilight', 'comprehend'].map(
  (id) => `twilight-moves.${id}`,
)
const maga = (table, warping, figures = {}) =>
  table.magus(who, { counts: { warping, int: 1 }, ...figures }) && table
const totalWarping = (table) => count(table.who(who), 'warping')

test('a Warping Total of 29 is Warp 2, which a setting keeps secret', () => {
  expect(offAndOn(WARP, (table) => rowsOf(maga(table, 29), who, 'Warp'))).toEqual([
    undefined,
    [
      ['Warping Total', '29'],
      ['Warp', '2'],
    ],
  ])
  const secrecy = (settings) =>
    maga(under([WARP], {}, settings), 29)
      .sheet(who)
      .blocks.find(({ title }) => title === 'Warp').secret
  expect([secrecy({}), secrecy({ secret: true })]).toEqual([false, true])
})

describe('a warping event', () => {
  test.each([
    [{}, [3, 2], true, 21],
    [{}, [2, 2], false, 22],
    [{ course: 'yield' }, [1, 1], true, 21],
    [{ earlier: [0, 3] }, [6, 6], false, 21],
    [{ stress: false }, [6, 6], false, 21],
    [{ earlier: [], ruling: 'yes' }, [6, 6], true, 21],
    [{ ruling: 'no' }, [6, 6], false, 21],
  ])('with Warp 2, %j and %j: enters %s, with a Total of %i', (values, resist, enters, total) => {
    const table = maga(under([WARP, EVENT]), 20)
    roll(table, 'warpingEvent', { who, earlier: [0, 2], ...values }, { resist })
    expect([twilightsDue(table.world).length > 0, totalWarping(table)]).toEqual([enters, total])
  })
  test('takes the place of the check for two points at once', () => {
    const due = (table) =>
      maga(table, 0).play({ kind: 'warp', who, points: 2 }) && twilightsDue(table.world).length
    expect(offAndOn(EVENT, due)).toEqual([1, 0])
    expect(() => roll(maga(under([]), 0), 'warpingEvent', { who })).toThrow('not in force')
  })
})

describe('entering Twilight', () => {
  test('replaces the edition’s roll', () => {
    const dice = (table) => roll(maga(table, 30), 'twilight', { who, points: 2 }).account.rolls[0].kind
    expect(offAndOn(ENTER, dice)).toEqual(['stress', 'd6'])
  })
  test.each([
    [[6, 5], 'Eternal Twilight for 3 months', [90], 31],
    [[5, 5], 'Eternal Twilight for 3 months', [90], 31],
    [[5, 4], 'into Twilight for 3 weeks', [21], 31],
    [[4, 3], 'into Twilight for 3 weeks', [21], 31],
    [[3, 3], 'coma for 3 days', [3], 31],
    [[2, 2], 'coma for 3 days', [3], 31],
    [[2, 1], 'unconscious for 3 minutes', [], 30],
  ])('%j with Warp 3: %s', (enter, verdict, days, total) => {
    const table = maga(under([WARP, ENTER]), 30)
    expect(roll(table, 'twilight', { who }, { enter }).account.summary).toContain(verdict)
    expect([[...table.who(who).absences.values()].map((one) => one.days), totalWarping(table)]).toEqual([
      days,
      total,
    ])
  })
  test.each([3, 4])('works in edition %i, with no Final Twilight at a count of points', (edition) => {
    const table = maga(under([WARP, EVENT, ENTER], { edition }), 30)
    expect(warnings(table.play({ kind: 'warp', who, points: 2 }))).toEqual([
      expect.stringContaining('warping event'),
    ])
    expect(roll(table, 'twilight', { who }, { enter: [3, 3] }).account.summary).toContain('coma for 3 days')
  })
  test('time away shortens the season that it covers', () => {
    const table = maga(under([WARP, ENTER]), 20)
    table.play({ kind: 'roll', roll: 'twilight', values: { who }, early: true }, { enter: [6, 6] })
    const { gains } = table.play({ kind: 'practice', who, shares: [{ subject: 'Finesse' }] }).account
    expect(gains[0].xp).toBe(2)
  })
})

describe('comprehending', () => {
  const ALL = [WARP, ENTER, COMPREHEND]
  const twilight = (table, understand, values = {}, enter = [2, 2]) =>
    roll(table, 'twilight', { who, scar: 'Roses', ...values }, { enter, understand })
  const kept = (table) =>
    rowsOf(table, who, 'Twilight moves')
      .slice(2)
      .map(([, names]) => names)

  test('has a tab of its own without the rule for entering', () => {
    expect(
      offAndOn(COMPREHEND, ({ world }) =>
        rollsInForce(world.rules).some(({ roll }) => roll.id === 'comprehend'),
      ),
    ).toEqual([false, true])
  })
  test('10 gives two boons, 7 one, and either a good scar', () => {
    const table = maga(under(ALL), 30)
    const formulas = [{ name: 'Cold Light', technique: 'Creo', form: 'Ignem', level: 10 }]
    expect(warnings(twilight(table, [5, 4], { arts: ['Ignem'], formulas }))).toEqual([])
    expect(warnings(twilight(table, [3, 3], { moves: ['Second wind'] }))).toEqual([])
    expect(warnings(twilight(table, [4, 4]))).toEqual([expect.stringContaining('Choose 1 boon')])
    expect([kept(table), table.who(who).spells.size]).toEqual([['Ignem', 'Second wind'], 1])
    expect(rowsOf(table, who, 'Twilight Scars')[0]).toContain('Good')
  })
  test('a miss takes a mastery or a move, and leaves a bad scar', () => {
    const table = maga(under(ALL), 30)
    table.play({ kind: 'playbook', who, arts: ['Ignem', 'Creo'], moves: ['Second wind'] })
    expect(warnings(twilight(table, [3, 2], { arts: ['Creo'] }))).toEqual([])
    expect(kept(table)).toEqual(['Ignem', 'Second wind'])
    expect(rowsOf(table, who, 'Twilight Scars')[0]).toContain('Bad')
  })
  test.each([
    ['Criamon', 9],
    ['Flambeau', 7],
  ])('Mind 3 and Book 2 make a %s’s 4 into %i', (house, total) => {
    const table = maga(under(ALL), 30, { house })
    table.play({ kind: 'playbook', who, mind: 3, book: 2 })
    expect(totalOf(twilight(table, [2, 2]), 'Comprehending').value).toBe(total)
  })
  test.each([
    [[3, 3], true, 31],
    [[3, 2], false, 30],
  ])('from Eternal Twilight, %j returns: %s', (understand, returns, total) => {
    const table = maga(under(ALL), 30)
    twilight(table, understand, {}, [6, 5])
    expect([table.sheet(who).alive, totalWarping(table)]).toEqual([returns, total])
  })
})
