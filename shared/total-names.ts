import { TOPIC_TOTALS } from './topics/index'

/** The totals to which Virtues, Flaws, editions and house rules can add terms. */
export const TOTAL_NAMES = {
  die: 'A die',
  botchDice: 'Botch dice',
  abilityRoll: 'Characteristic + Ability roll',
  scoreInUse: 'An Art or Ability in use',
  freeSeasons: 'Free seasons a year',
  sourceQuality: 'Source Quality',
  advancement: 'Advancement Total',
  teachingQuality: 'A teacher’s Source Quality',
  pupilAdvancement: 'Advancement from a teacher or author',
  giftPenalty: 'The Gift’s penalty',
  bookQuality: 'Quality of a book written',
  writingPoints: 'Writing points a season',
  copyingPoints: 'Copying points a season',
  pawnsUsed: 'Pawns of vis used',
  labTotal: 'Lab Total',
  castingScore: 'Casting Score',
  penetration: 'Penetration Total',
  magicResistance: 'Magic Resistance',
  soak: 'Soak',
  recovery: 'Recovery roll',
  /** What wounds, fatigue and the like take off every roll. */
  condition: 'Wound and fatigue penalty',
  agingOnset: 'Age at which aging begins',
  agingRolls: 'Aging rolls a year',
  agingTotal: 'Aging Total',
  livingConditions: 'Living Conditions',
  crisisTotal: 'Crisis Total',
  crisisSurvival: 'Roll to survive a crisis',
  yearlyWarping: 'Warping Points a year',
  ...TOPIC_TOTALS,
}
export type TotalName = keyof typeof TOTAL_NAMES
