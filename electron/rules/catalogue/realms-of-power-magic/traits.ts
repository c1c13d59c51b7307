// Names and figures from Realms of Power: Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { does, onRolls } from '../core/mechanics/does'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import { type Mechanics, traitEntries, type TraitEntry } from '../trait-entry'

const MAGICAL: Mechanics = { brings: { realm: 'Magic' } }

const essential = (sign: number): Mechanics => ({
  asks: 'Which Essential Trait?',
  limits: { times: Infinity, timesAlike: 1 },
  ...does(
    { ...onRolls(3 * sign, 'where that trait applies'), size: 'minor' },
    { ...onRolls(6 * sign, 'where that trait applies'), size: 'major' },
  ),
})

// prettier-ignore
export const magicTraits = (): Chapters<TraitEntry> => ({
  'Chapter 4: Magic Characters': [
    ...traitEntries('virtue', [
      ['Composer of Power', 'major', 'Supernatural', 'Teaches songs by which others copy one of its powers for a year.'],
      ['Essential Virtue', 'major or minor', 'General', 'An unalterable strength, worth +3, or +6 if Major, where it applies.', essential(1)],
      ['Magic Animal', 'free', 'Special', 'An uncanny creature, or a paragon of its species, that has Might.', { ...MAGICAL, otherNames: ['Magical Animal'] }],
      ['Magic Human', 'free', 'Special', 'A person born with Magic Might and an uncanny look.', MAGICAL],
      ['Magic Spirit', 'free', 'Special', 'A bodiless being with Magic Might.', { brings: { realm: 'Magic', traits: ['Magical Air'] } }],
      ['Magic Thing', 'free', 'Special', 'An object or element brought to life by Magic Might.', MAGICAL],
      ['Magical Champion', 'minor', 'Social Status', 'A magical being whom a small band looks to as its own.', { limits: { alongside: 'any' } }],
      ['Magical Covenfolk', 'free', 'Social Status', 'A magical being whom the covenant treats as one of its people.', { limits: { alongside: 'any' } }],
      ['Magical Master', 'major', 'Social Status', 'A magical being revered by a whole village, forest or kind.', { limits: { alongside: 'any' } }],
      ['Transformed (Being)', 'major', 'Supernatural', 'Once mundane, and now a creature of Magic with Might 0.', MAGICAL],
    ]),
    ...traitEntries('flaw', [
      ['Bound to Magic', 'major', 'Supernatural', 'Risks a Heavy Wound in each season away from a Magic aura of 5.'],
      ['Essential Flaw', 'major or minor', 'General', 'An incurable failing, worth −3, or −6 if Major, where it applies.', essential(-1)],
      ['Magical Friend', 'minor', 'Social Status', 'Tolerated among people as somebody’s pet or guard.'],
      ['Magical Monster', 'major', 'Social Status', 'A magical being with no place among people.'],
    ]),
    ...reprinted(TRAITS, [
      'Atlantean Magic', 'Extractor of (Form) Vis', 'Ferocity', 'Focus Power', 'Giant Blood', 'Greater Immunity',
      'Greater Power', 'Homing Instinct', 'Imbued with the Spirit of (Form)', 'Inoffensive to (Beings)',
      '(Land) Regio Network', 'Large', 'Lesser Power', 'Magical Blood', 'Magical Mount', 'Magical Warder',
      'Master of (Form) Creatures', 'Personal Power', 'Ritual Power', 'Unaffected by the Gift', 'Variable Power',
      'Voice of the (Land)', 'Anchored to the (Land)', 'Age Quickly', 'Baneful Circumstances',
      'Blatant Magical Air', 'Deteriorating Power', 'Dwarf', 'Environmental Magic Condition',
      'Environmental Sensitivity', 'Exiled Atlantean', '(Form) Monstrosity', 'Hunger for (Form) Magic',
      'Magical (Being) Companion', 'Monstrous Blood', 'Offensive to (Beings)', 'Poor Concentration',
      'Restricted Power', 'Servant of the (Land)', 'Slow Power', 'Small Frame', 'Wanderlust', 'Warped Senses',
    ]),
  ],
  'Chapter 7: Magic Spirits': traitEntries('virtue', [
    ['Daimon', 'free', 'Social Status', 'A great spirit that visits the world through Aspects.', does({ total: 'startingConfidence', min: 1 })],
  ]),
  'Chapter 6: Magic Humans': reprinted(TRAITS, ['Spirit Votary', 'Spiritual Pact']),
})
