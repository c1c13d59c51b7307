import { describe, expect, test } from 'vitest'
import { printedScripts } from '#rules/catalogue/houses-of-hermes-mystery-cults/scripts'
import { findTrait } from '#rules/catalogue/index'
import { peopleIn } from '#rules/engine/participants'
import { scriptBonus, scriptsFor } from '#rules/game/mysteries/scripts'
import { Activity } from '#shared/activities'
import { Table, totalOf, warnings } from '../../../support/table'

const figures = (resolved) =>
  ['Initiation Total', 'Target Level'].map((label) => totalOf(resolved, label).value)
const traitsOf = (table, who) => [...table.who(who).traits.values()].map(({ name }) => name)
const scriptOf = (table, who, virtue) =>
  scriptsFor(table.world, table.who(who)).find(({ script }) => script.virtue === virtue).script

describe('Darius and the Legion of Mithras', () => {
  const lore = 'Legion of Mithras Lore'
  const legion = () => {
    const table = new Table()
    table.magus('Darius', { house: 'Flambeau', scores: { [lore]: 1 } })
    table.magus('Sebastiano', {
      counts: { pre: 3, int: 3 },
      scores: { [lore]: 7 },
      traits: ['Clear Thinker'],
    })
    return table
  }
  const rite = { kind: 'initiate', who: 'Darius', mystagogue: 'Sebastiano', lore }
  const raven = {
    ...rite,
    virtue: 'Self-Confident',
    earlier: 3,
    parts: [
      { kind: 'minorOrdeal', gains: ['Dutybound'] },
      { kind: 'quest' },
      { kind: 'sacrifice', bonus: 5 },
      { kind: 'sympathy' },
    ],
  }

  test('are 22 against 15 for the first degree, and 14 against 12 for the second', () => {
    const table = legion()
    expect(figures(table.spend(raven))).toEqual([22, 15])
    const bride = { ...rite, virtue: 'Clear Thinker', parts: [{ kind: 'quest' }, { kind: 'sympathy' }] }
    expect(figures(table.spend(bride))).toEqual([14, 12])
    expect(traitsOf(table, 'Darius')).toEqual(['Dutybound', 'Self-Confident', 'Clear Thinker'])
    expect(table.spend(bride).effects).toEqual([])
  })

  test('dropping a part takes a stress die + 10 against 15, and a plan tells nothing', () => {
    const shortened = { ...raven, varied: 'shorten' }
    const gains = (dice) => legion().preview(shortened, dice).effects.length > 0
    expect([gains({ script: [5] }), gains({ script: [4] }), gains({})]).toEqual([true, false, false])
  })

  test('a total that falls short costs no Ordeal, but an unsound experiment does', () => {
    const alone = { ...raven, mystagogue: undefined, earlier: undefined, virtue: 'Flawless Magic' }
    const short = legion().preview(alone)
    expect([figures(short), short.effects]).toEqual([[13, 30], []])
    const table = legion()
    // On another, soundness needs 15 + the Script's 12, and 7 + 3 + 3 + 7 is 20.
    const tried = table.spend(
      { ...raven, risk: 3 },
      { result: [0], 'result.botch': [2, 2, 2, 2], validity: [7] },
    )
    expect(totalOf(tried, 'against 27').value).toBe(20)
    expect(traitsOf(table, 'Darius')).toEqual(['Dutybound'])
  })

  test('a place counts once, and only a Script that calls for it takes the Mystagogue’s season', () => {
    expect(
      scriptBonus([{ kind: 'place' }, { kind: 'place' }, { kind: 'quest' }, { kind: 'quest' }]).value,
    ).toBe(9)
    expect(peopleIn(Activity.parse(raven))).toEqual(['Darius'])
    expect(peopleIn(Activity.parse({ ...raven, parts: [{ kind: 'mystagogue' }] }))).toEqual([
      'Darius',
      'Sebastiano',
    ])
  })
})

// prettier-ignore
test('each printed Script comes to the bonus that the book gives it, and names only what the catalogue has', () => {
  expect(printedScripts().map(({ parts }) => scriptBonus(parts).value)).toEqual([
    6, 8, 6, 9, 13, 13, 13,
    15, 6, 9, 9, 12, 15, 12, 12, 12, 12, 15, 6, 9, 15, 12, 15, 6, 9, 12, 9,
    14, 14, 15, 10, 16, 8, 12, 19,
    9, 9, 7, 9, 13, 12, 8, 10,
  ])
  const names = printedScripts().flatMap(({ virtue, parts }) => [virtue, ...parts.flatMap(({ gains = [] }) => gains)])
  expect(names.filter((name) => !findTrait(name))).toEqual([])
})

test('the Path of the Body has the Target Levels 21, 12, 15, 15 and 17', () => {
  const table = new Table()
  table.magus('Ada', { house: 'Criamon', age: 60, traits: ['The Enigma'] })
  const stranger = { name: 'A guide', presence: 1, lore: 5 }
  const targets = printedScripts()
    .slice(7, 12)
    .map((script) => figures(table.spend({ kind: 'initiate', who: 'Ada', stranger, ...script }))[1])
  expect(targets).toEqual([21, 12, 15, 15, 17])
  expect(traitsOf(table, 'Ada')).toContain('Threshold of Corporeal Repose')
  expect(traitsOf(table, 'Ada').filter((name) => /^(Vow|Pious)/.test(name))).toEqual(['Pious'])
})

test('a Verditius’s first Inner Mystery brings Hubris, which then grows as an Ability does', () => {
  const table = new Table()
  table.magus('Brokk', {
    house: 'Verditius',
    scores: { 'House Verditius Lore': 3 },
    traits: ['Verditius Magic', 'Proud (minor)'],
  })
  const stranger = { name: 'Stouritus', presence: 0, lore: 6 }
  const rite = (virtue) =>
    table.spend({ kind: 'initiate', who: 'Brokk', stranger, ...scriptOf(table, 'Brokk', virtue) })
  const hubris = () => table.who('Brokk').personality.get('Hubris')
  expect(warnings(rite('Enchant Casting Tools'))).toEqual([])
  expect([traitsOf(table, 'Brokk').slice(2), hubris()]).toEqual([['Hubris', 'Enchant Casting Tools'], 2])
  rite('Items of Quality')
  expect(hubris()).toBe(3)
  // Score 4 takes 50 xp, and he has 31.
  for (const deed of ['masters', 'masters', 'attuned']) table.play({ kind: 'hubris', who: 'Brokk', deed })
  expect(hubris()).toBe(3)
  table.play({ kind: 'hubris', who: 'Brokk', deed: 'vendetta' })
  expect(hubris()).toBe(4)
})

test('Celestial Magic takes Planetary Magic as its Minor Ordeal', () => {
  const table = new Table()
  table.magus('Astra', { scores: { 'Magoi Lore': 3 }, traits: ['Planetary Magic'] })
  const stranger = { name: 'Astera', presence: 3, lore: 15 }
  const rite = table.spend({
    kind: 'initiate',
    who: 'Astra',
    virtue: 'Celestial Magic',
    lore: 'Magoi Lore',
    stranger,
  })
  expect([figures(rite), traitsOf(table, 'Astra')]).toEqual([[21, 21], ['Celestial Magic']])
})
