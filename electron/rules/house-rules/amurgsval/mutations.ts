import { onRolls, SOCIAL_ROLLS } from '#rules/catalogue/core/mechanics/does'
import { Names } from '#rules/catalogue/names'
import type { TraitEntry, TraitModifier } from '#rules/catalogue/trait-entry'
import type { Modifier } from '#rules/engine/modifier'
import type { Characteristic } from '#shared/character'
import { priced } from './entries'

/** The Virtues and Flaws that the source prices for those who grow up in a strong aura. */

const raises = (name: Characteristic, add: number): Modifier => ({
  total: 'startingCharacteristic',
  add,
  when: { all: [name] },
})
const size = (add: number): Modifier => ({ total: 'startingSize', add })
/** The tag is a Characteristic, or a word of "What it concerns". */
const rolls = (tag: string, add: number): Modifier => ({ total: 'abilityRoll', add, when: { all: [tag] } })

/** It holds where the roll has the tag, and is a tick on any other. */
const against = (tag: string, tick: string): TraitModifier[] => [
  rolls(tag, -3),
  { total: 'abilityRoll', add: -3, tick, when: { none: [tag] } },
]

// prettier-ignore
export const BOONS = [
  priced(2, 'Large', 'General', 'Strength, Presence and Size +1, and one more Hurt level.', raises('str', 1), raises('pre', 1), size(1)),
  priced(1, 'Lithe', 'General', 'Dexterity and Quickness +1, Size −1, and one Hurt level fewer.', raises('dex', 1), raises('qik', 1), size(-1)),
  priced(2, 'Faerie Friend', 'Supernatural', 'A faerie has taken a liking to you. Now and then, and never common.'),
  priced(2, 'Magical Animal Companion', 'Supernatural', 'A magical beast keeps you company.'),
  priced(2, 'Withstand Magic', 'Supernatural', 'Magic takes poorly. It suits those whom the aura seems to have missed.'),
  priced(4, 'Ghostly Warder', 'Supernatural', 'One of the dead watches over you.'),
]

// prettier-ignore
export const BANES = [
  priced(-1, 'Unusual Diet', 'Supernatural', 'Must eat something odd but easy to come by.'),
  priced(-2, 'Eats Only Earth and Stones', 'Supernatural', 'Can live on nothing else.'),
  priced(-3, 'Eats Only Raw or Living Flesh', 'Supernatural', 'Can live on nothing else.'),
  priced(-1, 'Peculiar Aesthetics', 'Personality', 'Finds the strange and the horrible lovely, and falls out with ordinary folk over it.'),
  priced(-1, 'Social Handicap', 'General', '−1 to −3 on social rolls, as the GM ticks.', ...['a little', 'much', 'badly'].map((tick, more) => onRolls(-1 - more, `in the way ${tick}`, ...SOCIAL_ROLLS))),
  priced(-1, 'Disfigured', 'General', '−3 on Presence rolls.', rolls('Presence', -3)),
  priced(-2, 'Badly Disfigured', 'General', 'An extreme case: −3 on Presence rolls, and worse as the GM sets.', rolls('Presence', -3)),
  priced(-1, 'Offensive to Animals', 'General', 'Beasts shy from you.'),
  priced(-1, 'Magic Susceptibility', 'Supernatural', '−3 to soak magic, and to resist it.', ...against('resistance', 'to resist magic')),
  priced(-2, 'Haunted', 'Story', 'A ghost follows you, and the magi have left it so. Uncommon.'),
  priced(-3, 'Sense of Doom', 'Story', 'An oracle has told you your end.'),
]

// prettier-ignore
export const CURSES = ([
  [1, 'Ill-Taken Words', 'Whatever you say in earnest is heard at its worst.'],
  [1, 'the Wrong Face', 'Your tears and laughter never suit the moment.'],
  [1, 'Living Food', 'Nothing dead will feed you.'],
  [1, 'the Liar’s Toad', 'An outright lie puts a toad on your tongue.'],
  [1, 'Ashes', 'No meal and no cup has any savour.'],
  [1, 'Painful Music', 'A tune hurts in proportion to its beauty.'],
  [2, 'the Stammer', 'Your tongue fails when it matters.'],
  [2, 'Betrayed Secrets', 'A confidence that you pass on comes back to injure you.'],
  [3, 'Painful Light', 'Brightness hurts in proportion to its strength.'],
  [3, 'Night Phantoms', 'After dark, visions freeze you with fright.'],
  [4, 'Certain Wounds', 'No fight leaves you unhurt, nor do many that you shun.'],
  [4, 'Bleeding', 'Each unbound wound drains a Fatigue level a round, and then Body levels.'],
  [4, 'Broken Tools', 'Everyday tools keep failing in your hands.'],
] as const).map(([points, name, line]) => priced(-points, `Curse of ${name}`, 'Supernatural', line))

/** Those whose price the source has lost, or never gave. */
// prettier-ignore
export const UNPRICED: TraitEntry[] = [
  priced(-1, 'Obese', 'General', 'Quickness −2, Size +1, and −3 on Fatigue rolls.', raises('qik', -2), size(1), ...against('fatigue', 'against Fatigue')),
  priced(-3, 'Curse of Burning Sunlight', 'Supernatural', 'Each minute in the sun takes a Body level.'),
  { ...priced(1, 'Dark Animal Ken', 'Supernatural', 'Holds a beast still with a stare, to catch it.'), grants: 'Dark Animal Ken' },
].map(({ points: _lost, ...entry }) => entry)

/** With the 5th edition's names for the same. */
export const BARRED = new Names(
  [
    'True Faith',
    'True Reason',
    'Diabolic Upbringing',
    'Diabolic Past',
    'Tainted with Evil',
    'Demon Plagued',
    'Guardian Angel',
  ].map((name) => [name, name]),
)
