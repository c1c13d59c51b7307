// Names and figures from Houses of Hermes: True Lineages (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import { CHARACTERISTIC_NAMES } from '#shared/character'
import type { Chapters } from '../contents/contents'
import { botchDice, does, onRolls } from '../core/mechanics/does'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import { type Mechanics, traitEntries, type TraitEntry } from '../trait-entry'

const HEROIC: Mechanics = { limits: { needs: [['Blood of Heroes', 'Legacy', 'Mythic Blood']] } }

/** The bonus and botch dice of a speciality, on rolls of the Characteristic that was chosen. */
const speciality = (add: number, dice: number): Mechanics => ({
  limits: { ...HEROIC.limits, times: Infinity, timesAlike: 1 },
  modifiers: Object.values(CHARACTERISTIC_NAMES).flatMap((name) => {
    const within = { variety: new RegExp(name), tick: 'within its speciality' }
    return [
      { ...onRolls(add, undefined, name), ...within },
      { ...botchDice(dice, { all: [name] }), notBelow: 0, ...within },
    ]
  }),
})

const SAMOVILY: Mechanics = {
  asks: 'Archery, riding, music, looks or water?',
  opens: ['Faerie Lore'],
  brings: { realm: 'Faerie' },
  ...does(
    { total: 'agingTotal', add: -1 },
    { total: 'scoreInUse', add: 1, when: { subject: 'Bows' }, variety: /archer|bow/i },
    { ...onRolls(2, undefined, 'Ride'), variety: /rid/i },
    { ...onRolls(1, undefined, 'Music', 'Carouse'), variety: /music|danc/i },
    { ...onRolls(1, 'with someone who might be attracted', 'Presence'), variety: /look|presence/i },
    { ...onRolls(2, 'under water'), variety: /water/i },
  ),
}

// prettier-ignore
export const trueLineagesTraits = (): Chapters<TraitEntry> => ({
  'Chapter 1: House Bonisagus': [
    ...traitEntries('virtue', [
      ['Colens Arcanorum', 'minor', 'Hermetic', 'Seven years on the circle that gathers the House’s research, with texts to keep.', { limits: { house: 'Bonisagus' } }],
      ['Tenens Occultorum', 'minor', 'Hermetic', 'Holds one of the four posts that guard the House’s secret lore.', { limits: { house: 'Bonisagus' } }],
      ['Figurine Magic', 'minor', 'Supernatural', 'Making little wax or wooden images that help their owner.', { grants: 'Figurine Magic' }],
    ]),
    ...traitEntries('flaw', [
      ['Fostered Apprentice', 'minor', 'Story', 'A second master and a fellow pupil may both call in favours.', { limits: { house: 'Bonisagus' } }],
    ]),
    ...reprinted(TRAITS, ['Linguist', 'Stockade Parma Magica', 'Seeker']),
  ],
  'Chapter 3: House Mercere': [
    ...traitEntries('virtue', [
      ['Blood of Heroes', 'free', 'Mythic Companion', 'An unGifted scion of legend, who may take Heroic Virtues.', { limits: { needs: ['Heroic Personality'], excludes: ['The Gift'] } }],
      ['Charmed Life', 'major', 'Heroic', 'Has Luck, and may spend Confidence to reroll a perilous zero.', { ...HEROIC, brings: { traits: ['Luck'] } }],
      ['Gift of Tongues', 'minor', 'Heroic', 'Shares the language of whoever is being spoken to.', HEROIC],
      ['Great Bearer', 'minor', 'Heroic', 'A well-packed load is half the Burden.', { ...HEROIC, ...does({ total: 'burden', times: 0.5 }) }],
      ['Heroes’ Birthright', 'minor', 'Heroic', 'An inborn power of level 15, or 30 at most if taken again.', { limits: { ...HEROIC.limits, times: Infinity } }],
      ['Invisible to Magic', 'major', 'Heroic', 'With a Concentration roll, spells aimed at her miss her.', HEROIC],
      ['Messenger’s Memory', 'minor', 'Heroic', 'Can repeat any brief message of the past year exactly.', HEROIC],
      ['Mutantum Magic', 'minor', 'Hermetic', 'Of Mercere’s blood, and able to design boosted, harnessed and tethered spells.'],
      ['Mythic (Characteristic)', 'minor', 'Heroic', '+1 and a botch die fewer, within one speciality of a good Characteristic.', speciality(1, -1)],
      ['Mythic Mimicry', 'major', 'Heroic', 'Recalls whole books, and copies any voice or hand perfectly.', HEROIC],
      ['Sure Traveler', 'minor', 'Heroic', 'Never lost on a known road, nor slowed by weather.', { ...HEROIC, ...does(onRolls(3, 'finding the way in strange country', 'Survival')) }],
      ['Tamed Magic', 'major', 'Hermetic', 'Harnessed and Tethered Magic together, without their drawbacks.', { limits: { needs: ['Mutantum Magic'] } }],
      ['Vis Sensitivity', 'major', 'Heroic', 'Tells vis, its Art and its amount by handling it.', HEROIC],
    ]),
    ...traitEntries('flaw', [
      ['Heroic Personality', 'minor', 'Heroic', 'Passions up to ±5 sometimes take over; Confidence 2, with 5 points.', { ...HEROIC, ...does({ total: 'startingConfidence', min: 2 }, { total: 'startingConfidencePoints', min: 5 }) }],
      ['Illegitimate Lineage', 'minor', 'Hermetic', 'Not of the Founder’s blood, and denied the House’s privileges.', { limits: { house: 'Mercere' }, brings: { reputations: [{ content: 'Illegitimate', type: 'House Mercere', score: 2 }] } }],
      ['Legacy', 'minor', 'Story', 'Honoured for a great forebear, and expected to match him.', { brings: { traits: ['Hermetic Prestige'] } }],
      ['Tragic (Characteristic)', 'minor', 'Heroic', '−3 and a botch die more, within one speciality of a poor Characteristic.', speciality(-3, 1)],
    ]),
    ...reprinted(TRAITS, [
      'Boosted Magic', 'Faerie Blood', 'Harnessed Magic', 'Lone Redcap', 'Magic Items', 'Tethered Magic',
      'Bound Magic', 'Fettered Magic', 'Hermetic Patron', 'Pagan', 'Usurer',
    ]),
  ],
  'Chapter 4: House Tremere': [
    ...traitEntries('virtue', [
      ['Dhampir', 'major', 'Supernatural', 'A vampire’s child, with Strong Faerie Blood and +1 in Faerie Lore.', { brings: { traits: ['Strong Faerie Blood', 'Second Sight'] }, ...does(onRolls(1, undefined, 'Faerie Lore')) }],
      ['Folk Dancer', 'minor', 'Supernatural', 'Knows three dances by which a troupe of twelve works small magic.'],
      ['Samovily Blood', 'minor', 'Supernatural', 'Faerie Blood from a Bulgarian wild maiden, with one of five gifts.', SAMOVILY],
      ['Leadworker', 'minor', 'Hermetic', 'Makes curse tablets, and dolls that fix an Arcane Connection without vis.'],
      ['Harenarius', 'minor', 'Hermetic', 'Has mastered two schools of certamen.', { brings: { reputations: [{ content: 'Master duellist', type: 'House Tremere', score: 2 }] } }],
      ['Nyktophylax', 'minor', 'Hermetic', 'Her Sun spells end at noon and midnight.'],
    ]),
    ...reprinted(TRAITS, ['Mythic Blood']),
  ],
})
