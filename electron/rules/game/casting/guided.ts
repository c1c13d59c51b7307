import type { z } from 'zod'
import type { Context, Rolled, Throw } from '#rules/engine/dice'
import type { Adjustment, Situation } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import { reckon } from '#rules/engine/total'
import type { Season } from '#shared/season'
import type { Total } from '#shared/total'
import type { TotalName } from '#shared/total-names'

declare module '#rules/engine/ruleset' {
  interface Variant {
    /** Guided rolls for the Dice screen. One with the id of an earlier roll takes its place. */
    rolls?: readonly GuidedRoll[]
    /** Further fields for rolls that are not its own, and what they do. */
    rollExtras?: readonly RollExtra[]
  }
}

/** The group of the packs' own rolls in which one person throws a main die, through `throwDie`. Confidence serves in them. */
export const STRESS_ROLLS = 'stress rolls'

/** The group of a fight's attacks and defences, whose values have the `ability`. They are among the stress rolls too. */
export const BLOWS = 'blows'

/** The tag by which an extra gives a casting a simple die. */
export const SIMPLE_DIE = 'simple die'

/** How the extras in force change one roll. */
export interface Shaping {
  /** For every named total of the roll. */
  tags: readonly string[]
  terms: Partial<Record<TotalName, readonly Partial<Adjustment>[]>>
  /** Throws the roll's main die, in place of `mustRoll`. */
  throwDie(context: Context, wanted: Throw): Rolled
}

export interface RollContext extends Context {
  shaping: Shaping
  /** The season with which any time away begins. */
  awayFrom: Season
}

/** How a roll came out, for the extras. */
export interface Result {
  total: Total
  botches: number
  /** Null where there was nothing to beat. */
  succeeded: boolean | null
}

/** A roll or a ruling that the Dice screen draws from its schema, and that the journal can replay. */
export interface GuidedRoll<Schema extends z.ZodObject = z.ZodObject> {
  /** Permanent. The base rolls are `ability`, `casting` and `twilight`. */
  id: string
  title: string
  summary: string
  /** A group whose extras it takes too. */
  group?: typeof STRESS_ROLLS
  /** Made with `shared/fields`. The screen keeps a person called `who` from one roll to the next. */
  schema: Schema
  /**
   * Asks for dice with `mustRoll`. Until a die is thrown, the screen shows what was written before
   * it was asked for. `out.summary` is the verdict.
   */
  resolve(input: z.output<Schema>, context: RollContext, out: Outcome): Result | void
}

/** An extra's own values, among those of the roll that it is part of. */
type Among<Schema extends z.ZodObject> = z.output<Schema> & Record<string, unknown>

export interface RollExtra<Schema extends z.ZodObject = z.ZodObject> {
  /** The ids of the rolls that it is part of, or their group. */
  to: readonly string[]
  /** Its keys must differ from the roll's own, and each must be optional or have a default. */
  schema: Schema
  /** `context.shaping` is what the extras before it made. Terms are labelled with the rule's title. */
  before?(input: Among<Schema>, context: RollContext, out: Outcome): Partial<Shaping> | void
  after?(input: Among<Schema>, context: RollContext, out: Outcome, result: Result): void
}

export const guidedRoll = <Schema extends z.ZodObject>(roll: GuidedRoll<Schema>): GuidedRoll => roll
export const rollExtra = <Schema extends z.ZodObject>(extra: RollExtra<Schema>): RollExtra => extra

export const shapedSituation = ({ shaping }: RollContext, situation: Situation): Situation => ({
  ...situation,
  tags: [...(situation.tags ?? []), ...shaping.tags],
})

export const shapedTerms = ({ shaping }: RollContext, name: TotalName): Adjustment[] =>
  (shaping.terms[name] ?? []).map((change) => ({ label: '', ...change }))

/** `reckon`, with the tags and terms that the extras give. */
export const reckonInRoll = (
  context: RollContext,
  name: TotalName,
  base: Total,
  situation: Situation,
  own: readonly Adjustment[] = [],
): Total =>
  reckon(context.rules, name, base, shapedSituation(context, situation), [
    ...own,
    ...shapedTerms(context, name),
  ])
