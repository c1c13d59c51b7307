import type { Event } from '#shared/events'
import type { Found, Notice, Option } from '#shared/views/finding'
import type { Block } from '#shared/views/sheet'
import type { Moment, Variant } from './ruleset'
import type { Character } from './state'

export interface Proposal {
  /** What the GM's choices and typed dice are kept under. */
  key: string
  name: string
  input: Event
}

/**
 * A step of the year's end. It is a generator, and reads the state as each of its proposals leaves
 * it: someone who dies at the first roll makes no second, and doctors nobody.
 */
export type ClosingStep = (moment: Moment) => Iterable<Proposal>

/**
 * The rules of one part of the game, for the vocabulary in `shared/features/<feature>`. The tables
 * of activities and events are made from these, so a feature must not import them,
 * `resolve` or `sheet`.
 */
export interface RuleFeature {
  /** The rule of each of its activities and events, by kind. */
  activities?: Record<string, object>
  events?: Record<string, object>
  /** The terms that it adds to named totals, such as a familiar's cord to aging rolls. */
  adjust?: (when: Pick<Moment, 'state' | 'season' | 'rules'>) => Variant['adjust']
  /** These follow harvest, aging and warping. */
  closingSteps?: readonly ClosingStep[]
  /** What it adds to a character's sheet. Blocks without rows are left out. */
  blocks?: (moment: Moment, who: Character) => Block[]
  notices?: (moment: Moment) => Notice[]
  findable?: (moment: Moment) => Found[]
  /** What its pickers offer, by the name that `listedIn` gives. */
  lists?: Record<string, (moment: Moment) => Option[]>
}
