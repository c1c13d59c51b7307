import { describe, expect, test } from 'vitest'
import { rollerOf } from '#rules/game/casting/roller'
import { gains, Table, totalOf, warnings } from '../../../support/table'
import { person, roll, who } from './support'

/** The figures are those of the core book's chapter on Virtues and Flaws. */

describe('Everyday rolls', () => {
  const valueOf = (table: Table, values: object) => totalOf(roll(table, values), 'Total')!.value - 5

  // prettier-ignore
  test.each([
    ['Keen Vision', 'per', 'Awareness', [3]], ['Sharp Ears', 'per', 'Awareness', [3]], ['Keen Sense of Smell', 'per', 'Hunt', [3]],
    ['Finding Hidden Loot', 'per', 'Awareness', [9]], ['Poor Eyesight', 'per', 'Awareness', [-3]], ['Poor Hearing', 'per', '', [-3]],
    ['Missing Ear', 'per', '', [-3]], ['Missing Eye', 'per', 'Finesse', [-3]], ['Susceptibility to Sunlight', 'per', '', [-2]],
    ['Warped Senses', 'per', '', [-2]], ['Long-Winded', 'sta', '', [3]], ['Short of Breath', 'sta', 'Concentration', [-3]],
    ['Enduring Constitution', 'sta', '', [3]], ['Low Tolerance', 'sta', '', [-3]], ['Magian Lineage', 'sta', '', [3]],
    ['Environmental Sensitivity', 'sta', '', [-3]], ['Reserves of Strength', 'str', '', [3]], ['Perfect Balance', 'dex', 'Athletics', [6]],
    ['Light Touch', 'dex', 'Legerdemain', [1]], ['Light Touch', 'dex', 'Bows', []], ['Clumsy', 'dex', '', [-3]], ['Obese', 'sta', 'Athletics', [-1, -3]],
    ['Hunchback', 'com', '', [-3]], ['Lame', 'qik', 'Athletics', [-6]], ['Hobbled', 'qik', 'Athletics', [-9]], ['Arthritis', 'str', '', [-3, -6]],
    ['Missing Hand', 'str', 'Athletics', [-3]], ['Palsied Hands', 'dex', 'Craft: Smith', [-2]], ['Lingering Injury', 'str', '', [-1, -3]],
    ['Slow Reflexes', 'qik', '', [-3]], ['Lightning Reflexes', 'qik', '', [9]], ['Fast Caster', 'qik', 'Finesse', [3]],
    ['Berserk', 'dex', 'Great Weapon', [2]], ['Berserk', 'qik', 'Great Weapon', [-2]], ['Berserk', 'pre', 'Charm', []], ['Fury', 'dex', 'Brawl', [-1]],
    ['The Gift', 'pre', 'Charm', [-3]], ['Blatant Gift', 'com', 'Guile', [-6]], ['Magical Air', 'com', '', [-3]], ['Blatant Magical Air', 'pre', '', [-6]],
    ['Offensive to Animals', 'pre', '', [-3]], ['Unbearable to Demons', 'pre', '', [-3]], ['Alluring to Faeries', 'pre', '', [3]],
    ['Venus’ Blessing', 'com', 'Charm', [3]], ['Venus’ Blessing', 'str', 'Swim', []], ['Familiarity with the Fae', 'com', 'Bargain', [2]],
    ['Natural Leader', 'pre', 'Leadership', [3]], ['Piercing Gaze', 'pre', 'Leadership', [3]], ['Greater Benediction (Universally Liked)', 'pre', '', [3]],
    ['Afflicted Tongue', 'com', 'Music', [-2]], ['Brutal Artist', 'pre', '', [-3]], ['Castratus', 'pre', '', [-3]], ['Disfigured', 'pre', '', [-3]],
    ['Raised in the Gutter', 'com', 'Etiquette', [-3]], ['Repellent', 'com', '', [-6]], ['Rolling Stone', 'com', '', [-1]],
    ['Social Handicap', 'com', '', [-3]], ['Uninspirational', 'pre', 'Leadership', [-3]], ['Weak Personality', 'pre', '', [-1]],
    ['Clear Thinker', 'int', '', [3]], ['Strong-Willed', 'sta', '', [3]], ['True Love, PC', 'sta', '', [3]], ['Uncertain Faith', 'pre', '', [-3]],
    ['Free Expression', 'com', 'Music', [3]], ['Troupe Upbringing', 'dex', 'Athletics', [2]], ['Aptitude for Theft', 'dex', '', [3]],
    ['Convoluted Mind', 'int', 'Infernal Lore', [3]], ['Academic Concentration (logic)', 'int', 'Artes Liberales', [3, -1]],
    ['Aristotelian Training', 'int', 'Artes Liberales', [1]], ['Independent Craftsman', 'dex', 'Craft: Smith', [-3]],
    ['Corrupted Abilities', 'com', 'Guile', [3, -3]], ['Luck', 'per', '', [1, 2, 3]], ['Unlucky', 'per', '', [-1, -2, -3]],
    ['Ways of the Forest', 'dex', 'Bows', [3]], ['Ways of the Forest', 'per', 'Hunt', [3]], ['Craving for Travel', 'int', '', [-1, -3]],
    ['Devoted Parent', 'int', '', [-1]], ['Fish Out of Water (sea)', 'int', '', [-1]], ['Faerie Blood (Undine)', 'str', 'Swim', [2]],
    ['Faerie Blood (Satyr)', 'pre', '', [1]], ['Faerie Blood (Sidhe)', 'pre', '', []], ['Magical Blood (animal)', 'str', 'Swim', [3]],
  ] as const)('%s offers on %s + %s the ticks %j', (name, characteristic, ability, adds) => {
    const table = person([name])
    const values = { characteristic, ability: ability || undefined }
    const { circumstances } = rollerOf(table.world, table.who(who), { roll: 'ability', ...values })
    expect(valueOf(table, values)).toBe(0)
    expect(circumstances.map((tick) => valueOf(table, { ...values, applies: [tick] }))).toEqual(adds)
  })

  // prettier-ignore
  test.each([
    ['Poor Concentration', 'sta', 'Concentration', -3], ['Inconstant Magic', 'per', 'Finesse', -3], ['Feral Scent', 'pre', 'Charm', -1],
    ['Manifest Sin', 'com', 'Guile', -1], ['Viaticarus', 'pre', 'Charm', -2], ['Faerie Blood (Goblin)', 'dex', 'Stealth', 1],
    ['Faerie Blood (Dwarf)', 'dex', 'Craft: Smith', 1], ['Monstrous Blood (spirit)', 'per', 'Awareness', -3], ['Missing Eye', 'dex', 'Bows', -3],
    ['Missing Eye', 'dex', 'Brawl', -1], ['Lame', 'qik', 'Brawl', -3], ['Palsied Hands', 'dex', 'Single Weapon', -2],
  ])('%s makes %s + %s %i, at Decrepitude 2', (name, characteristic, ability, add) =>
    expect(valueOf(person([name], { counts: { decrepitude: 15 } }), { characteristic, ability })).toBe(add),
  )

  // prettier-ignore
  test.each([
    ['Cursed Guile', 'com', 'Guile', 4], ['Clumsy', 'dex', 'Guile', 2], ['Uncontrollable Strength', 'str', 'Brawl', 2],
    ['Hobbled', 'dex', 'Brawl', 2], ['Jack-of-All-Trades', 'str', 'Swim', 1], ['Jack-of-All-Trades', 'dex', 'Chirurgy', 4],
  ])('%s: %s + %s has %i botch dice', (name, characteristic, ability, dice) => {
    const rolled = roll(person([name], { scores: { Guile: 1, Brawl: 1 } }), { characteristic, ability })
    expect([totalOf(rolled, 'Botch dice')?.value, warnings(rolled)]).toEqual([dice, []])
  })

  test.each([
    ['Savantism (Chirurgy)', [4, 7]],
    ['Unspecialized', [4, 4]],
    ['Surgical Empiricus', [2, 5]],
  ])('%s makes Chirurgy 4, without and with its speciality, %j', (name, values) => {
    const table = person([name], { scores: { Chirurgy: 4 }, specialities: { Chirurgy: 'bones' } })
    expect([false, true].map((speciality) => valueOf(table, { ability: 'Chirurgy', speciality }))).toEqual(
      values,
    )
  })

  test('a Lingering Injury is multiplied by 1 + Decrepitude, and a Gentle Gift offers no tick', () => {
    const table = person(['Lingering Injury', 'The Gift', 'Gentle Gift'], { counts: { decrepitude: 15 } })
    expect(valueOf(table, { characteristic: 'str', applies: ['Lingering Injury #2'] })).toBe(-9)
    expect(rollerOf(table.world, table.who(who), { roll: 'ability', characteristic: 'pre' }).ticks).toEqual(
      [],
    )
  })

  const [zero, botched] = [[5], [0]].map((faces) => ({ roll: [0], 'roll.botch': faces }))
  // prettier-ignore
  test.each([
    ['Learn Dowsing From Mistakes', { easeFactor: 9 }, {}, 5],
    ['Learn Dowsing From Mistakes', { easeFactor: 10 }, {}, undefined],
    ['Learn Dowsing From Mistakes', {}, botched, 5],
    ['Corrupted Abilities', { easeFactor: 9 }, {}, 5],
    ['Corrupted Abilities', { easeFactor: 8 }, {}, undefined],
    ['Broken Vessel', {}, zero, -5],
    ['Broken Vessel', {}, botched, -15],
  ])('%s with Dowsing 3, %j and the dice %j gives %s xp', (name, values, dice, xp) => {
    const table = person([name], { scores: { Dowsing: 3 } })
    expect(gains(roll(table, { ability: 'Dowsing', applies: [name], ...values }, dice)).Dowsing).toBe(xp)
  })
})
