// Names and figures from Lords of Men (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import { traitEntries, type TraitEntry } from '../trait-entry'

// prettier-ignore
export const lordsOfMenTraits = (): Chapters<TraitEntry> => ({
  'Chapter 3: A Comparison of Titles': [
    ...traitEntries('virtue', [
      ['Great Noble', 'major', 'Social Status', 'A greater baron or higher; costs a second Major Virtue in place of a magus.', { limits: { alongside: ['Knight', 'Landed Noble'] } }],
    ]),
    ...traitEntries('flaw', [
      ['Knightly Demands', 'major', 'Story', 'Is drawn into quests, feuds and service, in place of an Oath of Fealty.', { limits: { excludes: ['Oath of Fealty'] } }],
    ]),
    ...reprinted(TRAITS, ['Oath of Fealty', 'Knight', 'Landed Noble']),
  ],
  'Chapter 5: Leisure': reprinted(TRAITS, ['Master of Kennels', 'Falconer', 'Marshal']),
  'Chapter 2: Politics': reprinted(TRAITS, ['Paid Rights']),
})
