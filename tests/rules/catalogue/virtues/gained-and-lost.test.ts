import { describe, expect, test } from 'vitest'
import { count } from '#rules/engine/state'
import { Table, warnings } from '../../../support/table'
import { person, who } from './support'

/** The figures are those of the core book's chapter on Virtues and Flaws. */

describe('Gained and lost in play', () => {
  const gain = (table: Table, name: string, lost = false) => table.play({ kind: 'trait', who, name, lost })
  const body = (table: Table) => {
    const { size, characteristics, condition } = table.sheet(who)
    return [size, characteristics.str, characteristics.sta, condition.ranges[0].damage]
  }
  const edit = (table: Table, name: string, more = {}) =>
    table.play({
      kind: 'sheet',
      who,
      puts: [{ list: 'traits', key: name, value: { name, kind: 'virtue' } }],
      ...more,
    })

  test.each([undefined, 0])(
    'Giant Blood comes and goes on a sheet whose Size is %s, and comes only once',
    (size) => {
      const table = person([], { size, counts: { str: 2 } })
      gain(table, 'Giant Blood')
      expect(warnings(gain(table, 'giant blood'))).toEqual([expect.stringContaining('only once')])
      expect(body(table)).toEqual([2, 3, 1, '1–7'])
      gain(table, 'Giant Blood', true)
      expect(body(table)).toEqual([0, 2, 0, '1–5'])
    },
  )

  test('an opening sheet has its Virtues in it, and they go when they are lost', () => {
    const table = person(['Dwarf'], { size: -2, counts: { str: -1, sta: -1 } })
    expect(body(table)).toEqual([-2, -1, -1, '1–3'])
    gain(table, 'Dwarf', true)
    expect(body(table)).toEqual([0, 0, 0, '1–5'])
  })

  test('an edit is followed only where the sheet shows that it is not counted yet', () => {
    const [fresh, typed] = [person([]), person([], { size: 2, counts: { str: 4, sta: 1 } })]
    for (const table of [fresh, typed])
      for (const name of ['Giant Blood', 'Great Strength', 'Dowsing']) edit(table, name)
    expect([body(fresh), body(typed)]).toEqual([
      [2, 1, 1, '1–7'],
      [2, 4, 1, '1–7'],
    ])
    expect(typed.sheet(who).abilities).toMatchObject([{ name: 'Dowsing', xp: 5 }])
  })

  // prettier-ignore
  test.each([
    ['Second Sight', { abilities: [{ name: 'Second Sight', score: 1 }] }],
    ['Strong Faerie Blood (Sidhe)', { abilities: [{ name: 'Second Sight', score: 1 }], characteristics: { pre: 1 } }],
    ['Enchanting Music', { abilities: [{ name: 'Enchanting Music', score: 1 }] }],
    ['Great Strength', { characteristics: { str: 4 } }],
    ['Magical Blood (human, Strength)', { characteristics: { str: 3 } }],
    ['Monstrous Blood (human, Stamina)', { characteristics: { sta: -1 } }],
    ['Self-Confident', { confidence: { score: 2, points: 5 } }],
    ['Low Self-Esteem', { confidence: null }],
    ['Warped by Magic', { warping: { score: 1, points: 5 } }],
    ['Raised from the Dead', { warping: { points: 3 }, reputations: [{ score: 4 }] }],
    ['Famous (dragon slayer)', { reputations: [{ content: 'Dragon slayer', score: 4 }] }],
    ['Senior Clergy', { reputations: [{ type: 'Local', score: 4 }, { type: 'Church', score: 4 }] }],
    ['Berserk', { personality: [{ name: 'Angry', score: 2 }] }],
    ['Demonic Blood', { facts: { might: 5, alignedWith: 'Infernal' } }],
    ['Major Potent Magic (fire)', { virtues: [{ size: 'major', ticked: true }] }],
    ['Common Sense', { virtues: [{ computed: false, ticked: false }] }],
  ])('%s gives %j', (name, sheet) => {
    const table = person([], { confidence: 1, counts: { str: 3, confidence: 3 } })
    gain(table, name)
    expect(table.sheet(who)).toMatchObject(sheet)
  })

  test('an Ability that is had already stays as it is, and a clash warns', () => {
    const table = person(['Faerie Blood', 'Second Sight'], {
      scores: { 'Second Sight': 3 },
      confidence: 2,
      counts: { confidence: 4 },
    })
    expect(warnings(gain(table, 'Strong Faerie Blood'))).toEqual([
      'Faerie Blood and Strong Faerie Blood cannot be had together.',
    ])
    expect([table.sheet(who).abilities[0].xp, count(table.who(who), 'confidence')]).toEqual([30, 4])
  })
})
