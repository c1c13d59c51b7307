import { OWN_RULE } from '../modifier'
import { type TotalName } from '#shared/total-names'
import type { Variant } from '../ruleset'

/** Before the 5th edition an Ability cost a fifth as much, so a 5th edition award is worth a fifth. */
export const standIn: Variant = {
  label: '5th edition rule, on the old scale',
  tag: 'stand-in',
  modifiers: [
    { total: 'advancement', times: 1 / 5, round: 'none', when: { all: ['ability'], none: [OWN_RULE] } },
  ],
}

export const BORROWED: readonly TotalName[] = [
  'advancement',
  'teachingQuality',
  'bookQuality',
  'writingPoints',
  'copyingPoints',
  'pawnsUsed',
  'agingTotal',
  'crisisTotal',
  'yearlyWarping',
]
