// Names and figures from Lands of the Nile (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { does } from '../core/mechanics/does'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import { traitEntries, type TraitEntry } from '../trait-entry'

// prettier-ignore
export const landsOfTheNileTraits = (): Chapters<TraitEntry> => ({
  'Chapter 4: Pagan Monuments (Birbah)': traitEntries('virtue', [
    ['Blood of the Old Gods', 'major or minor', 'Supernatural', 'Faerie Blood, or Strong if Major, from Egypt’s gods, with a Sympathy Trait.', { opens: ['Faerie Lore'], brings: { realm: 'Faerie' }, ...does({ total: 'agingTotal', add: -1, size: 'minor' }, { total: 'agingTotal', add: -3, size: 'major' }, { total: 'agingOnset', add: 15, size: 'major' }) }],
  ]),
  'Chapter 6: Egypt': traitEntries('virtue', [
    ['Child of the House', 'major', 'General', 'Raised in the sultan’s secret school, at 30 xp a year.', { opens: ['Academic Abilities', 'Arcane Abilities', 'Martial Abilities'], ...does({ total: 'laterLifeXp', add: 15 }) }],
    ['Agent of the Sultan', 'major', 'General', 'Kept by the sultan for life, with three seasons a year to train.', { limits: { excludes: ['Wealthy', 'Poor'] }, ...does({ total: 'freeSeasons', add: 1 }) }],
  ]),
  'Chapter 7: Nubia': [
    ...traitEntries('flaw', [
      ['Favored Slave', 'minor', 'Social Status', 'Well housed and fed, but another’s property.'],
      ['Chattel Slave', 'major', 'Social Status', 'A common slave, whose owner makes trouble for him.', { otherType: 'Story' }],
    ]),
    ...traitEntries('virtue', [
      ['Soban Alchemy', 'major', 'Supernatural', 'The Nubian craft of moving a property from one substance to another.', { grants: 'Soban Alchemy' }],
      ['Alchemist of Soba', 'minor', 'Social Status', 'Trained in Soba, and bound to work there two seasons a year.', { opens: ['Academic Abilities'], limits: { scores: { Philosophiae: 3 } } }],
    ]),
    ...reprinted(TRAITS, ['Kassalan Exorcism', 'Corpse Magic']),
  ],
  'Chapter 2: Playing Egyptian Characters': reprinted(TRAITS, ['Knows People']),
  'Chapter 5: The Magical Treasures of the Ancient Egyptians': reprinted(TRAITS, ['Wisdom from Ignorance']),
})
