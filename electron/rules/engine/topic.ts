import type { Activity, ActivityKind, ActivityOf } from '#shared/activities'
import type { Edition } from '#shared/contract/session'
import type { Effect } from '#shared/effects'
import type { Input, Warning } from '#shared/entry'
import type { Event } from '#shared/events'
import type { Season } from '#shared/season'
import type { Found, Notice, Option } from '#shared/views/finding'
import type { Block } from '#shared/views/sheet'
import type { Context } from './dice'
import type { Outcome } from './outcome'
import type { ActivityRule, EventRule } from './rule'
import type { Ruleset, Variant, World } from './ruleset'
import type { Character, State } from './state'

type RulesByKind = {
  [Kind in Input['kind']]?: (input: Extract<Input, { kind: Kind }>, context: Context, out: Outcome) => void
}

declare module './ruleset' {
  interface Ruleset {
    game: Game
  }
  interface Variant extends Hooks {
    /** Its own rule for a kind of entry, in place of the base one. */
    replaces?: RulesByKind
    /** Its own steps of the year's end, which follow the game's. */
    closingSteps?: readonly ClosingStep[]
    /** What it gives at the end of every season. */
    everySeason?(context: Context, out: Outcome): void
  }
}

export interface Proposal {
  /** What the GM's choices and typed dice are kept under. */
  key: string
  name: string
  input: Event
}

/**
 * A step of a season's or a year's end. It is a generator, and reads the state as each of its proposals leaves
 * it: someone who dies at the first roll makes no second, and doctors nobody.
 */
export type ClosingStep = (world: World) => Iterable<Proposal>

/** What a topic, an edition and a house rule may all bring. */
export interface Hooks {
  /** Runs once an entry has been worked out, to warn or to add to it. */
  after?(input: Input, context: Context, out: Outcome): void
  /** What it adds to a character's sheet. Blocks without rows are left out. */
  blocks?: (world: World, who: Character) => Block[]
  notices?: (world: World) => Notice[]
}

/** The rules of one part of the game, for the schemas in `shared/topics`. */
export interface Topic extends Hooks {
  /** The rule of each of its activities and events, by kind. */
  activities?: Record<string, object>
  events?: Record<string, object>
  /** The terms that it adds to named totals, such as a familiar's cord to aging rolls. */
  adjust?: (when: Pick<World, 'state' | 'season' | 'rules'>) => Variant['adjust']
  findable?: (world: World) => Found[]
  /** What its pickers offer, by the name that `listedIn` gives. */
  lists?: Record<string, (world: World) => Option[]>
}

/** The topics put together. It is the same in every saga. */
export interface Game {
  topics: readonly Topic[]
  activities: { [Kind in ActivityKind]: ActivityRule<ActivityOf<Kind>> }
  events: { [Kind in Event['kind']]: EventRule<Kind> }
  /** What is played as a season closes, but before its work, which feels it. */
  stepsBeforeWork: readonly ClosingStep[]
  /** What closes every season, in order. */
  seasonSteps: readonly ClosingStep[]
  /** What closes a year, in order. */
  closingSteps: readonly ClosingStep[]
  /** For each of a season's activities, the warnings that it earns only beside the others. */
  clashes(world: World, season: readonly { activity: Activity; effects: readonly Effect[] }[]): Warning[][]
  rulesetAt(edition: Edition, state: State, season: Season): Ruleset
}

export const ruleOf = ({ game }: Ruleset, activity: Activity): ActivityRule<Activity> =>
  game.activities[activity.kind]

/** The topics, then the edition and the house rules. */
export const hooksOf = ({ game, variants }: Ruleset): Hooks[] => [...game.topics, ...variants]

export const closingStepsOf = ({ game, variants }: Ruleset): ClosingStep[] => [
  ...game.closingSteps,
  ...variants.flatMap(({ closingSteps = [] }) => closingSteps),
]
