// Names and figures from City & Guild (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import { traitEntries, type TraitEntry } from '../trait-entry'

// prettier-ignore
export const cityAndGuildTraits = (): Chapters<TraitEntry> => ({
  'Chapter 4: Crafts': [
    ...traitEntries('virtue', [
      ['Touched by (Realm)', 'major', 'Supernatural', 'A craftsman who makes wondrous things, and whom that realm’s auras spare.', { marks: ['touched'] }],
    ]),
    ...reprinted(TRAITS, ['Eye of Hephaestus', 'Crafter’s Healing']),
  ],
  'Chapter 1: Towns & Cities': reprinted(TRAITS, ['Leprosy', 'Town Magistrate']),
  'Chapter 7: Trade': reprinted(TRAITS, [
    'Capo', 'Factor', 'Merchant Adventurer', 'Partner', 'Perfect Eye for (Commodity)', 'Educated, Vernacular',
    'Bigamist', 'Employed by Company', 'Many Marriageable Daughters', 'Unhappily Married',
  ]),
  'Chapter 3: Guilds': reprinted(TRAITS, [
    'Failed Master', 'Failed Journeyman', 'Laborer', 'Craftsman', 'Male Guild Sponsor', 'Guild Apprentice',
    'Journeyman', 'Guild Master', 'Senior Master', 'Guild Dean',
  ]),
})
