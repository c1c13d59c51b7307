import { describe, expect, test } from 'vitest'
import { rollerOf } from '#rules/game/casting/roller'
import { yearlyWarping } from '#rules/game/warping/yearly'
import { gains, totalOf, warnings } from '../../../support/table'
import { DART, details, FLARE, tableOf, valueOf, who } from './support'

const cast = (table, values = {}, dice = {}) =>
  table.play(
    { kind: 'roll', roll: 'casting', values: { who, ...DART, spell: 'Dart', ...values } },
    { roll: [5], ...dice },
  )
/** Her Casting Score for Dart is 20, and 22 if it is mastered. */
const caster = (traits, scores = {}, masteries = []) => {
  const table = tableOf({ traits, scores: { Creo: 12, Ignem: 8, 'Magic Theory': 4, ...scores } })
  table.play({
    kind: 'sheet',
    who,
    xp: masteries.length ? [{ subject: 'Mastery: Dart', xp: 15 }] : [],
    puts: [
      { list: 'spells', key: 'dart 20', value: DART },
      { list: 'masteries', key: 'Dart', value: masteries },
    ],
  })
  return table
}

describe('an aura of a second realm', () => {
  test.each([
    ['Faerie Magic', 'Faerie'],
    ['Chthonic Magic', 'Infernal'],
  ])('%s has the whole of a %s aura, with no botch dice or Warping', (virtue, realm) => {
    const table = tableOf({ traits: [virtue], scores: { Creo: 12, Ignem: 8 } }, 8, realm)
    const spell = cast(table)
    expect([valueOf(spell, 'Casting Score'), valueOf(spell, 'Botch dice')]).toEqual([28, 1])
    expect(valueOf(table.preview({ kind: 'invent', who, spell: FLARE }))).toBe(28)
    expect(yearlyWarping(table.world, table.who(who)).value).toBe(0)
  })
})

describe('casting', () => {
  test('three charms of two categories add 5, and 3 to the Penetration multiplier', () => {
    const table = caster(['Faerie Magic', 'Charm Magic'], { 'Faerie Magic': 3 })
    const spell = cast(table, { charms: 3, charmCategories: 2, connection: 'days' })
    expect([valueOf(spell, 'Casting Total'), valueOf(spell, 'multiplier')]).toEqual([30, 5])
  })

  test('Names of Power add no more than Magic Theory', () =>
    expect(valueOf(cast(caster(['Invocation Magic']), { names: 7 }), 'Casting Score')).toBe(24))

  test('Numera’s Rote in a church comes to 11, with no die and no Fatigue if it fails', () => {
    const scores = { Creo: 14, Ignem: 12, 'Artes Liberales': 6 }
    const table = tableOf({ traits: ['Hermetic Numerology'], counts: { sta: 1 }, scores })
    const inChurch = { spell: undefined, rote: true, realm: 'Divine', aura: 4, level: 15 }
    const rote = cast(table, { ...inChurch, words: 'quiet', gestures: 'still' })
    expect([valueOf(rote, 'Casting Score'), valueOf(rote, 'Casting Total')]).toEqual([21, 11])
    expect(rote.account.summary).toContain('fails')
    expect(table.sheet(who).condition.fatigueLost).toBe(0)
    expect(valueOf(cast(table, { ...inChurch, numerologistsBook: 'lesser' }), 'Casting Score')).toBe(25)
  })

  test('Hermetic Geometry adds 3 for a circle', () =>
    expect(
      valueOf(cast(caster(['Hermetic Geometry']), { applies: ['Hermetic Geometry'] }), 'Casting Score'),
    ).toBe(23))

  test('a chthonic sin adds the lowest Art, a third time within a Focus', () => {
    const table = caster(['Chthonic Magic', 'Minor Magical Focus (flames)'], { 'Chthonic Magic': 6 })
    expect(valueOf(cast(table, { sin: true, focus: true }), 'Casting Score')).toBe(36)
    const work = { kind: 'invent', who, spell: FLARE, sin: true, inPlaceOfTheory: 'Chthonic Magic' }
    expect(valueOf(table.preview(work))).toBe(34)
  })

  test('an item of quality is a tick on its holder’s rolls', () => {
    const table = caster(['Verditius Magic', 'Items of Quality'], { Philosophiae: 5, Brawl: 2 })
    const made = table.spend({
      kind: 'qualityItem',
      who,
      name: 'Biter',
      quality: 'Sword: harming human and animal bodies',
    })
    expect(totalOf(made, 'Lab Total')).toBeUndefined()
    const [tick] = rollerOf(table.world, table.who(who), { roll: 'ability' }).ticks
    expect(tick).toMatchObject({ name: 'Biter', when: 'harming human and animal bodies, +4' })
    const values = { who, ability: 'Brawl', applies: [tick.value] }
    expect(valueOf(table.play({ kind: 'roll', roll: 'ability', values }, { roll: [5] }), 'Total')).toBe(11)
  })
})

describe('the mastery abilities of cults', () => {
  test('Stalwart Casting spares a formulaic spell’s Fatigue, and halves a Ritual’s', () => {
    const table = caster([], {}, ['Stalwart Casting'])
    cast(table, { level: 40 })
    expect(table.sheet(who).condition.fatigueLost).toBe(0)
    expect(details(cast(table, { level: 35, method: 'ritual' })).join()).toContain('Loses 2 Fatigue levels')
  })

  test('Learn From Mistakes gives 5 xp for a failure by one point, once a session', () => {
    const failing = (level, learnt = false) =>
      gains(cast(caster([], {}, ['Learn From Mistakes']), { level, learnt }))
    expect([failing(38), failing(37), failing(39), failing(38, true)]).toEqual([
      { 'Mastery: Dart': 5 },
      {},
      {},
      {},
    ])
  })

  test('Goetic and Apotropaic Mastery go by a Goetic Art and Hierarchy', () => {
    const table = caster([], { Summoning: 6 }, ['Goetic Mastery', 'Apotropaic Mastery'])
    const spell = cast(table, { goeticArt: 'Summoning', hierarchy: 3 })
    expect([valueOf(spell, 'Casting Total'), valueOf(spell, 'Penetration Total')]).toEqual([33, 28])
    expect(details(spell)).toContain('Counts as level 26 against Infernal Might')
  })

  test('Boosted Casting needs no Virtue, and Lab Mastery adds beside the similar spell', () => {
    const table = caster([], {}, ['Boosted Casting', 'Lab Mastery'])
    expect(warnings(cast(table, { boosted: 1 }))).toEqual([])
    expect(valueOf(table.preview({ kind: 'invent', who, spell: FLARE, similar: 20 }))).toBe(24 + 4 + 2)
  })
})
