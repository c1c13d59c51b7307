// Names and figures from Mythic Locations (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const mythicLocationsSpells = (): Chapters<SpellItem> => ({
  'Chapter 8: The Fallen Temple of Mercury': spellItems([
    ['Purification', 'CrCo', 40, 'Touch', 'Momentary', 'Individual', null, 'A temple rite that takes years and Decrepitude from someone else.', { ritual: true }],
    ['The Scrying Pool', 'InIm', 20, 'Arcane Connection', 'Concentration', 'Individual', null, 'One temple’s pool shows a connected person.', { ritual: true }],
    ['Raising the Auxiliaries for a Day', 'CrMe', 35, 'Voice', 'Sun', 'Group', null, 'A temple rite: a hundred fight at +1, as trained groups.', { ritual: true }],
    ['Penetrate the Regio Skin', 'CrVi', 25, 'Touch', 'Momentary', 'Individual', null, 'Opens a narrow way into a Magic regio.', { requisites: ['Rego'], ritual: true }],
    ['Blessing of Mercury', 'CrVi', 30, 'Touch', 'Year', 'Individual', null, 'A temple rite: +3 to someone’s casting and Lab Totals for a year.', { ritual: true }],
    ['Transformation of Flesh to Spirit', 'CrVi', 60, 'Touch', 'Momentary', 'Structure', null, 'A temple rite: the caster dies, and may raise the aura by 1.', { requisites: ['Corpus'], ritual: true }],
    ['Wizard’s Initiation', 'CrVi', 75, 'Touch', 'Momentary', 'Individual', null, 'A temple rite that once gave The Gift, and works no longer.', { requisites: ['Corpus'], ritual: true }],
    ['Consecration of Mercury’s House', 'CrVi', 55, 'Touch', 'Momentary', 'Structure', null, 'Hallows a temple, with a lasting Magic aura of 1.', { ritual: true }],
    ['Commune with Mercury', 'InVi', 20, 'Personal', 'Concentration', 'Individual', null, 'A temple rite: you talk in thought with one who says he is the god.', { ritual: true }],
  ]),
})
