import type { TotalName } from '#shared/total-names'
import { type Adjustment, OWN_RULE } from '#rules/engine/modifier'
import type { Variant } from '#rules/engine/ruleset'

/** Before the 5th edition an Ability cost a fifth as much, so a 5th edition award is worth a fifth. */
export const SCALE = 5

const label = '5th edition rule, on the old scale'
export const OLD_SCALE: Adjustment = { label, tag: 'stand-in', times: 1 / SCALE, round: 'none' }

const scaled = ({ add }: Adjustment): Partial<Adjustment> | undefined =>
  add === undefined ? undefined : { add: add / SCALE }

export const standIn: Variant = {
  label,
  tag: 'stand-in',
  modifiers: [{ ...OLD_SCALE, total: 'advancement', when: { all: ['ability'], none: [OWN_RULE] } }],
  // What the 5th edition's Virtues and Flaws add to a life's xp.
  revise: { childhoodXp: scaled, laterLifeXp: scaled, apprenticeshipXp: scaled },
}

/** The xp of a life, which neither old edition's sources give. */
export const LIFE_TOTALS: readonly TotalName[] = [
  'childhoodXp',
  'laterLifeXp',
  'apprenticeshipXp',
  'magusYearPoints',
]

export const BORROWED: readonly TotalName[] = [
  ...LIFE_TOTALS,
  'abilityCap',
  'spellCap',
  'advancement',
  'teachingQuality',
  'bookQuality',
  'highestLevel',
  'bookPoints',
  'writingPoints',
  'copyingPoints',
  'pawnsUsed',
  'castingScore',
  'longevityVis',
  'ritualVis',
  'penetration',
  'openingVis',
  'bondLevel',
  'cordCost',
  'talismanCapacity',
  'initiative',
  'attack',
  'defence',
  'damage',
  'soak',
  'recovery',
  'agingTotal',
  'crisisTotal',
]
