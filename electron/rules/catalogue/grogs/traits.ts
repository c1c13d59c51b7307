// Names and figures from Grogs (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import { traitEntries, type TraitEntry } from '../trait-entry'

// prettier-ignore
export const grogsTraits = (): Chapters<TraitEntry> => ({
  'Chapter 6: New Virtues & Flaws': [
    ...traitEntries('virtue', [
      ['Mythic Farrier', 'minor', 'Supernatural', 'Forges horseshoes that hold small wonders of one Form.', { limits: { times: 2 } }],
    ]),
    ...traitEntries('flaw', [
      ['Pack Mentality', 'minor', 'Personality', 'Waits for a leader, and then sticks by him.'],
      ['Worthless Abilities', 'minor', 'General', 'Some 30 xp are in things that time has swept away.', { limits: { times: Infinity } }],
    ]),
    ...reprinted(TRAITS, [
      'Almogavar', 'Almogaten', 'Craft Guild Training', 'Domestic Animal', 'Ferocity', 'Forgettable Face',
      'Hermetic Experience', 'Jack-of-All-Trades', 'Master of (Form) Creatures', 'Master of Kennels',
      'Mild Aging', 'Minor Enchantments', 'Natural Leader', 'Turb Trained', 'Bound to (Role) Role',
      'Broken Vessel', 'Careless with (Ability)', 'Companion Animal', 'Compulsive Lying', 'Craving for Travel',
      'Curse of Slander', 'Cursed Guile', 'A Deal with the Devil', 'Devoted Parent/Child', 'The Falling Evil',
      'Flashbacks', 'Fish Out of Water (Terrain)', 'Foreign Upbringing', 'Gullible', 'Hallucinations',
      'Imagined Folk Tradition Vulnerability', 'Independent Craftsman', 'Jinxed', 'Lingering Injury',
      'Magical Fascination', 'Manifest Sin', 'Master of None', 'Necessary (Realm) Aura for (Ability)',
      'Night Terrors', 'Pagan', 'Poor Living Conditions', 'Primitive Equipment', 'Raised in the Gutter',
      '(Realm) Stigmatic', 'Restricted Learning', 'Rolling Stone', 'Savantism', 'Sleep Disorder',
      'Stuck in Your Ways', 'Susceptibility to Warping', 'Uncertain Faith', 'Uncontrollable Strength',
      'Uninspirational', 'Unlucky', 'Unspecialized', 'Viaticarus', 'Warped by Magic', 'Weak Personality',
    ]),
  ],
})
