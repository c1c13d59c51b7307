// Names and figures from Hedge Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const hedgeMagicSpells = (): Chapters<SpellItem> => ({
  'Chapter 3: Folk Witches': spellItems([
    ['Traveller’s Respite', 'CrCo', 30, 'Touch', 'Momentary', 'Group', 15, 'Ten people each regain a long-term Fatigue level.', { ritual: true }],
    ['Energy Sense', 'InCo', 20, 'Voice', 'Momentary', 'Individual', 5, 'Tells how tired someone is.', { requisites: ['Mentem'], forRequisites: 1 }],
    ['Circle of Lethargy', 'PeCo', 30, 'Touch', 'Ring', 'Circle', 15, 'Nobody in a circle is refreshed by rest.'],
    ['Eyes for the Prince', 'InVi', 15, 'Personal', 'Concentration', 'Vision', 2, 'You know faeries of Might 40 or more on sight, even in disguise.'],
  ]),
})
