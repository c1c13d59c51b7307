// Names and figures from Art & Academe (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { does, onRolls } from '../core/mechanics/does'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import { traitEntries, type TraitEntry } from '../trait-entry'

// prettier-ignore
export const artAndAcademeTraits = (): Chapters<TraitEntry> => ({
  'Chapter 4: Medicine': [
    ...traitEntries('virtue', [
      ['Herbalism', 'minor', 'General', 'Treats sickness by folk remedies in place of Medicine, with 50 xp for it.', { xp: 50, xpFor: ['Herbalism', 'Profession: Apothecary'], ...does({ total: 'abilityRoll', when: { any: ['Medicine'] }, tick: 'against disease', worth: (score) => ({ add: Math.max(0, score('Herbalism') - score('Medicine')) }) }) }],
    ]),
    ...reprinted(TRAITS, [
      'Physician of Salerno', 'Magister in Medicina', 'Surgical Empiricus',
    ]),
  ],
  'Chapter 7: Universities': [
    ...traitEntries('flaw', [
      ['Poor Disputer', 'minor', 'General', '−3 in formal debate.', does(onRolls(-3, 'in a disputation', 'Artes Liberales', 'Communication', 'Intelligence'))],
    ]),
    ...reprinted(TRAITS, [
      'Doctor in (Faculty)', 'Baccalaureus', 'Beadle', 'Cathedral School Master', 'Jurist', 'Lupus',
      'Magister in Artibus', 'Nuntius', 'Prestigious Student', 'Simple Student', 'University Grammar Teacher',
      'Failed Student', 'Rector/Proctor', 'University Dean',
    ]),
  ],
  'Chapter 8: Artists': [
    ...traitEntries('virtue', [
      ['Artistic Renown', 'minor', 'General', 'Already known as an artist, at 2, or at 4 if taken twice.', { limits: { times: 2 }, brings: { reputations: [{ content: 'Artist', type: 'Artist', score: 2 }] } }],
      ['Hermetic Inclination in (Form)', 'major', 'Supernatural', 'An unGifted artist may study Herbam, Imaginem, Mentem or Terram.', { limits: { needs: ['Maestro'] } }],
      ['Life-Linked Art', 'major', 'Supernatural', 'Wounds himself for +1, +3 or +6 to a work’s Aesthetic Quality.'],
      ['Maestro', 'free', 'Mythic Companion', 'An artist of legendary gifts.'],
      ['Prolific Artist', 'minor', 'Supernatural', 'Finishes a work in three quarters of the time, if alone.'],
    ]),
    ...reprinted(TRAITS, ['Fickle Nature', 'Fluctuating Fortune', 'Gullible', 'Unruly Air']),
  ],
  'Chapter 2: Artes Liberales': reprinted(TRAITS, ['Aristotelian Training', 'Academic Concentration (Subject)']),
})
