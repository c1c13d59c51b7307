import { describe, expect, test } from 'vitest'
import { subjectNamed } from '#rules/catalogue/abilities'
import { findTrait } from '#rules/catalogue/index'
import { reckon, term, total } from '#rules/engine/total'
import { score } from '#rules/game/characters/scores'
import { ticksOf } from '#rules/game/characters/ticks'
import { fightingOf, soakOf } from '#rules/game/combat/combat'
import { encumbranceOf } from '#rules/game/combat/equipment'
import { brokenLimits } from '#rules/game/creation/limits'
import { labTotal } from '#rules/game/laboratory/lab-total'
import { bench } from '../../../support/laboratory'
import { gains, Table } from '../../../support/table'

// prettier-ignore
const SCORES = {
  Auram: 12, 'Artes Liberales': 2, Philosophiae: 4, 'Dominion Lore': 3, 'Faerie Lore': 5, 'Mythic Herbalism': 3, Herbalism: 5, Medicine: 1,
}
const person = (traits: string[], more = {}) => {
  const table = new Table()
  table.add('Ada', { kind: 'companion', age: 30, scores: SCORES, traits, ...more })
  return { table, who: table.who('Ada'), world: table.world }
}

// Each is worked out from 10, with its first tick ticked. The last figure is what the book makes of that.
// prettier-ignore
test.each<[string, string, string[], number]>([
  ['Great Bearer', 'burden', [], 5],
  ['Mythic Strength', 'abilityRoll', ['Strength'], 11],
  ['Mythic Strength', 'botchDice', ['Strength'], 9],
  ['Mythic Strength', 'abilityRoll', ['Stamina'], 10],
  ['Tragic Presence', 'abilityRoll', ['Presence'], 7],
  ['Tragic Presence', 'botchDice', ['Presence'], 11],
  ['Sure Traveler', 'abilityRoll', ['Survival'], 13],
  ['Charmed Life', 'abilityRoll', [], 11],
  ['Dhampir', 'agingTotal', [], 7],
  ['Dhampir', 'agingOnset', [], 25],
  ['Dhampir', 'abilityRoll', ['Faerie Lore'], 11],
  ['Samovily Blood (riding)', 'abilityRoll', ['Ride'], 12],
  ['Samovily Blood (riding)', 'agingTotal', [], 9],
  ['Ring/Circle Magic', 'abilityRoll', ['Concentration'], 13],
  ['Sanguine Humor’s Blessing', 'castingScore', [], 13],
  ['Root-Cutter', 'ritualVis', ['ritual'], 7],
  ['Essential Virtue (Good Aim, Major)', 'abilityRoll', [], 16],
  ['Essential Flaw (Stutter, Minor)', 'abilityRoll', [], 7],
  ['Increased Faerie Might (Major)', 'might', [], 25],
  ['Increased Faerie Might (Minor)', 'might', [], 15],
  ['Decreased Might', 'might', [], 6],
  ['Time or Place of Power', 'magicResistance', [], 20],
  ['Huge', 'startingSize', [], 12],
  ['Huge', 'startingCharacteristic', ['str'], 14],
  ['Little', 'startingCharacteristic', ['qik'], 12],
  ['Improved Damage', 'damage', [], 15],
  ['Improved Initiative', 'initiative', [], 13],
  ['Improved Soak x2', 'soak', [], 14],
  ['Reduced Damage', 'damage', [], 8],
  ['Reduced Initiative', 'initiative', [], 7],
  ['Reduced Soak', 'soak', [], 8],
  ['Vulnerable to Iron', 'soak', [], 0],
  ['Puissant Pretense (Bows)', 'scoreInUse', ['Bows'], 12],
  ['Poor Combatant (Bows)', 'attack', ['Bows'], 8],
  ['Monstrous Appearance', 'abilityRoll', ['Charm'], 4],
  ['Negative Reaction', 'abilityRoll', ['Charm'], 7],
  ['Ostentatious', 'laterLifeXp', [], 20],
  ['Pretentious', 'laterLifeXp', [], 15],
  ['Aloof', 'laterLifeXp', [], 5],
  ['Faerie Blood (Brownie)', 'scoreInUse', ['Profession: Cook'], 11],
  ['Faerie Blood (Selkie)', 'abilityRoll', ['Stamina'], 13],
  ['Astrological Magic', 'scoreInUse', ['Kabbalah'], 12],
  ['Philosophic Magic', 'scoreInUse', ['Kabbalah'], 14],
  ['Corrupted Beast', 'might', [], 15],
  ['Corrupted Beast', 'startingCharacteristic', ['pre'], -6],
  ['Greater Infernal Power', 'might', [], 15],
  ['Lesser Infernal Power', 'might', [], 12],
  ['Infernal Blessing', 'startingWarping', [], 13],
  ['Hyperborean Descent', 'agingTotal', [], 8],
  ['Hyperborean Descent (Major)', 'castingFatigue', ['ritual'], 7],
  ['Vulnerable to Terram', 'formResistance', ['Terram'], 7],
  ['Weak Elemental Resistance', 'formResistance', ['Ignem'], 0],
  ['Weak Elemental Resistance', 'formResistance', ['Mentem'], 10],
  ['Flawed Folk Witch Gift Opening (Healing)', 'scoreInUse', ['Healing'], 9],
  ['External Soul', 'yearlyWarping', [], 11],
  ['Gruagach Master', 'freeSeasons', [], 11],
  ['Herbalism', 'abilityRoll', ['Medicine'], 14],
  ['Poor Disputer', 'abilityRoll', ['Artes Liberales'], 7],
  ['True Understanding of the Realms', 'auraInUse', ['Divine aura'], 7],
  ['True Understanding of the Realms', 'auraInUse', ['Faerie aura'], 10],
  ['True Understanding of the Realms', 'auraBotchDice', ['Faerie aura'], 5],
  ['Reserves of Presence', 'abilityRoll', ['Presence'], 13],
  ['Ash Gild Trained', 'apprenticeshipXp', [], 70],
  ['Blood of the Old Gods (Major)', 'agingTotal', [], 7],
  ['Child of the House', 'laterLifeXp', [], 25],
  ['Agent of the Sultan', 'freeSeasons', [], 11],
])('%s: %s with %j comes to %i', (name, which, about, value) => {
  const { who, world } = person([name])
  const tags = [...about, ...ticksOf(world, who).slice(0, 1).map(({ tag }) => tag)]
  expect(reckon(world.rules, which, total('', [term('Base', 10)]), { who, tags, subjects: about }).value).toBe(value)
})

test('Faerie Legacy lets a Bloodcap’s Strength reach +4', () => {
  const from3 = (...traits) => {
    const { who, world } = person(['Faerie Blood (Bloodcap)', ...traits])
    return reckon(world.rules, 'startingCharacteristic', total('', [term('Strength', 3)]), {
      who,
      tags: ['str'],
    }).value
  }
  expect([from3(), from3('Faerie Legacy')]).toEqual([3, 4])
})

test('Holy Magic serves as Magic Theory, and Araquiel waives a Terram requisite', () => {
  const totalWith = (figures, requisites = []) => {
    const table = bench(figures)
    return labTotal(table.world, table.who('Magus'), { technique: 'Creo', form: 'Vim', requisites }).value
  }
  expect(totalWith({ traits: ['Holy Magic'], scores: { 'Magic Theory': 0, 'Holy Magic': 5 } })).toBe(20)
  expect([totalWith({}, ['Terram']), totalWith({ traits: ['Araquiel’s Legacy'] }, ['Terram'])]).toEqual([
    15, 20,
  ])
})

describe('study', () => {
  const practised = (traits, subject, more = {}) =>
    gains(person(traits, more).table.preview({ kind: 'practice', who: 'Ada', shares: [{ subject }] }))

  test('Hermetic Sorcery gives half of a realm’s Lore to Vim', () =>
    expect(practised(['Hermetic Sorcery'], 'Faerie Lore', { kind: 'magus' })).toEqual({
      'Faerie Lore': 4,
      Vim: 2,
    }))

  test('Elemental Medicine gives 1 xp in each Elementalist Form that she has', () =>
    expect(practised(['Elemental Medicine', 'Elementalist Air', 'Elementalist Fire'], 'Medicine')).toEqual({
      Medicine: 4,
      'Elementalist Air': 1,
      'Elementalist Fire': 1,
    }))

  test('an Accelerated Ability rises as an Art, and a Difficult Art as an Ability', () => {
    const { who, world } = person([], { xp: { Warding: 15, Succurro: 15 } })
    expect(['Warding', 'Succurro'].map((subject) => score(world.rules, who, subject))).toEqual([5, 2])
  })

  test.each(['Visions', 'Curing', 'Crossbows'])('%s is not taken for a supplement’s Ability', (name) =>
    expect(subjectNamed(name)).toBe(name),
  )
})

test.each([
  [['Great Bearer'], ['Great Bearer needs Blood of Heroes or Legacy or Mythic Blood.']],
  [['Great Bearer', 'Legacy'], []],
  [['Tamed Magic'], ['Tamed Magic needs Mutantum Magic.']],
  [['Miles'], ['Miles is only for House Flambeau.']],
  [['Slay Art', 'Vampire Art'], []],
  [['Folk Witch', 'Peasant'], []],
])('the builder says of %j: %j', (traits, said) => {
  const { who, world } = person(traits)
  expect(brokenLimits(world, who)).toEqual(said)
})

test.each([
  ['Vernacular Education', 'Educated, Vernacular'],
  ['Brother-Priest', 'Brother Chaplain'],
  ['Stuck in His Ways', 'Stuck in Your Ways'],
  ['Susceptible to Warping', 'Susceptibility to Warping'],
  ['Gift of the Tongues', 'Gift of Tongues'],
  ['True Friend (Ojo)', 'True Love, PC'],
])('%s is known as %s', (older, name) => expect(findTrait(older)?.entry.name).toBe(name))

describe('Lords of Men', () => {
  const armed = (...names) => {
    const { table } = person([], { counts: { str: 2 } })
    table.play({ kind: 'equip', who: 'Ada', items: names.map((name) => ({ name })) })
    return [table.world, table.who('Ada')] as const
  }

  test('Strength adds nothing to a crossbow’s Damage', () =>
    expect(fightingOf(...armed('Crossbow'))[0].damage.value).toBe(8))

  test.each([
    [['Mail Hauberk', 'Gambeson', 'Plate Jambes'], 7, 5],
    [['Reinforced Haubergeon'], 3, 3],
    [['Mail Suit', 'Plate Jambes'], 7, 5],
  ])('%j give Protection %i and Load %i', (names, protection, load) =>
    expect([soakOf(...armed(...names)).value, encumbranceOf(...armed(...names)).load.value]).toEqual([
      protection,
      load,
    ]),
  )
})
