// Names and figures from Houses of Hermes: Societates (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { does, onRolls } from '../core/mechanics/does'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import { traitEntries, type TraitEntry, type TraitModifier } from '../trait-entry'

const inspired = (roll: number, spell: number, size: string): TraitModifier[] => {
  const tick = `as a ${size} Story Flaw inspires`
  return [onRolls(roll, tick), { total: 'castingScore', add: spell, tick }]
}

const ROOT_CUTTER = does({
  total: 'ritualVis',
  tick: 'a healing Ritual, with prepared herbs',
  when: { all: ['ritual'] },
  worth: (score) => ({
    becomes: (pawns) => Math.max(pawns - score('Mythic Herbalism'), Math.ceil(pawns / 2)),
  }),
})

// prettier-ignore
export const societatesTraits = (): Chapters<TraitEntry> => ({
  'Chapter 1: House Flambeau': traitEntries('flaw', [
    ['Miles', 'minor', 'Story', 'A sworn knight of the House, at the call of Primus and brethren.', { limits: { house: 'Flambeau' } }],
  ]),
  'Chapter 4: House Ex Miscellanea': [
    ...traitEntries('virtue', [
      ['Control Fertility', 'major', 'Supernatural', 'Making fields, herds and people fruitful or barren.', { grants: 'Control Fertility' }],
      ['Warding', 'major', 'Supernatural', 'Drawing circles that keep out one sort of thing.', { grants: 'Warding' }],
      ['Ring/Circle Magic', 'minor', 'Hermetic', 'Draws rings at double speed, and may mark any clear boundary as one.', does(onRolls(3, 'casting on a ring or circle', 'Concentration'))],
      ['Banishing', 'major', 'Supernatural', 'Driving creatures of Might from a place for a time, at a Fatigue level’s cost.', { grants: 'Banishing' }],
      ['Sanguine Humor’s Blessing', 'major', 'General', 'The love in a Story Flaw lends strength to fitting rolls and spells.', does(...inspired(1, 3, 'Minor'), ...inspired(3, 5, 'Major'))],
      ['Orphic Magic', 'minor', 'Hermetic', 'Reaches those she loves from afar, with the Range Adelphixis.'],
      ['Mythic Herbalism', 'major', 'Supernatural', 'Brewing cures, poisons and tonics from the plants of an aura.', { grants: 'Mythic Herbalism' }],
      ['Root-Cutter', 'minor', 'Hermetic', 'Mythic Herbalism pays up to half the vis of a healing Ritual.', ROOT_CUTTER],
      ['Comprehend Magic', 'major', 'Supernatural', 'Seeing active magic and what it does, at no cost in resistance.', { grants: 'Comprehend Magic' }],
      ['Craft Magic', 'major', 'Supernatural', 'Works spells and enchantments into handiwork, with no laboratory.'],
      ['Spell Foci', 'minor', 'Hermetic', 'A small token adds its Shape and Material bonus to a spell, up to Magic Theory.'],
      ['Sihr', 'major', 'Supernatural', 'Calling up jinn and bargaining them into service.', { grants: 'Sihr' }],
      ['Siren Song', 'major', 'Supernatural', 'Commanding listeners for as long as the music lasts.', { grants: 'Siren Song' }],
    ]),
    ...reprinted(TRAITS, [
      'Exotic Casting', 'Flawed Powers', 'Vulnerable to Folk Tradition', 'Necessary Condition', 'Restriction',
      'Weak Spontaneous Magic',
    ]),
  ],
  'Chapter 2: House Jerbiton': reprinted(TRAITS, [
    'Muse', 'Mystical Choreography', 'Supernatural Beauty', 'Brutal Artist', 'Envied Beauty',
  ]),
  'Chapter 3: House Tytalus': reprinted(TRAITS, ['Leper Magus', 'Persona', 'Leprosy', 'Beloved Rival']),
})
