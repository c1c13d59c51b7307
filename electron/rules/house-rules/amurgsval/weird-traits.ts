import type { TraitEntry } from '#rules/catalogue/trait-entry'
import { priced } from './entries'

export interface Tier {
  from: number
  name: string
  virtues: number
  flaws: number
  visible: number
  /** One of these marks a grog of the tier. */
  marks: readonly TraitEntry[]
}

const marks = (points: number, ...names: string[]): TraitEntry[] =>
  names.map((name) => priced(-points, name, 'Supernatural', ''))

export const NORMAL: Tier = { from: 0, name: 'Pretty normal', virtues: 3, flaws: 3, visible: 0, marks: [] }
export const UNTOUCHED: Tier = { ...NORMAL, name: 'Utterly normal' }

const warped = { virtues: 5, flaws: 7 }

// prettier-ignore
export const TIERS: readonly Tier[] = [
  NORMAL,
  { from: 3, name: 'A bit strange', virtues: 4, flaws: 5, visible: 0, marks: marks(1, 'Carefree', 'Weakness (music and dancing)', 'Fear (something common)', 'Fear (something rare)', 'Obsessed', 'Stocky as a Dwarf', 'Strong Personality') },
  { from: 6, name: 'Subtly warped', ...warped, visible: 0, marks: marks(1, 'Faerie Features', 'Sings to the Full Moon', 'Laughs at Odd Things', 'A Taste for Raw Meat', 'A Taste for Good Soil', 'Smells of Old Beer', 'Smells of Fresh Bread', 'Smells of Musk', 'Ears Smoke at a Lie') },
  { from: 9, name: 'Visibly warped', ...warped, visible: 1, marks: marks(1, 'A Beast’s Eyes', 'Clawed Fingers', 'Bleeds Wine', 'Bleeds Tears', 'Bleeds Beer', 'Smells of a Predator', 'Evil Eye') },
  { from: 12, name: 'Twisted', ...warped, visible: 2, marks: marks(2, 'A Beast’s Tail', 'A Beast’s Feet', 'Flames in the Eyes', 'Lives on Raw Meat', 'Smells of Smoke', 'Smells of Sulphur') },
  { from: 16, name: 'Bizarre', ...warped, visible: 3, marks: marks(3, 'Eyes of Stone', 'The Night Sky for Eyes', 'Leaves for Hair', 'Eats Only Wood', 'Eats Only Stones', 'Swallows Small Beasts Whole', 'Both Man and Woman', 'Never Sober') },
  { from: 20, name: 'Freakish', ...warped, visible: 4, marks: marks(4, 'Werewolf', 'Spits Toads', 'Sneezes Fire', 'Weeps Gems') },
]

/** The core book's, to make up the points. */
export const PLAIN_VIRTUES = [
  'Luck',
  'Tough',
  'Keen Vision',
  'Sharp Ears',
  'Long-Winded',
  'Strong-Willed',
  'Perfect Balance',
  'Reserves of Strength',
]
export const TALENTS = ['Animal Ken', 'Dowsing', 'Magic Sensitivity', 'Premonitions', 'Second Sight']
export const PLAIN_FLAWS = [
  'Compulsion',
  'Delusion',
  'Simple-Minded',
  'Clumsy',
  'Reckless',
  'Poor Memory',
  'No Sense of Direction',
]
