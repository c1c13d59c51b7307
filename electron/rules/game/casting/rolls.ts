import type { z } from 'zod'
import { type Context, mustRoll, Unthrown } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset, Variant } from '#rules/engine/ruleset'
import type { EventOf } from '#shared/events'
import { Refusal } from '#shared/refusal'
import type { TotalName } from '#shared/total-names'
import { abilityRoll } from './ability-roll'
import { castingRoll } from './casting-roll'
import type { GuidedRoll, Result, RollContext, RollExtra, Shaping } from './guided'
import { twilightRoll } from './twilight'

export interface RollInForce {
  roll: GuidedRoll
  from?: Variant
  extras: { extra: RollExtra; from: Variant }[]
  /** The roll's fields, and those of its extras. */
  schema: z.ZodObject
}

type Extras = RollInForce['extras']

/** What the variants add to the rolls of these ids or groups. */
export const extrasOf = ({ variants }: Ruleset, ...names: (string | undefined)[]): Extras =>
  variants.flatMap((from) =>
    (from.rollExtras ?? [])
      .filter(({ to }) => to.some((one) => names.includes(one)))
      .map((extra) => ({ extra, from })),
  )

export const withExtras = (schema: z.ZodObject, extras: Extras): z.ZodObject =>
  extras.reduce((sum, { extra }) => sum.extend(extra.schema.shape), schema)

/** The base rolls and those of each variant. A later one replaces an earlier with the same id. */
export const rollsInForce = (rules: Ruleset): RollInForce[] => {
  const all: Pick<RollInForce, 'roll' | 'from'>[] = [
    ...[abilityRoll, castingRoll, twilightRoll].map((roll) => ({ roll })),
    ...rules.variants.flatMap((from) => (from.rolls ?? []).map((roll) => ({ roll, from }))),
  ]
  return [...new Map(all.map((one) => [one.roll.id, one])).values()].map(({ roll, from }) => {
    const extras = extrasOf(rules, roll.id, roll.group)
    return { roll, from, extras, schema: withExtras(roll.schema, extras) }
  })
}

export const rollInForce = (rules: Ruleset, id: string): RollInForce => {
  const found = rollsInForce(rules).find(({ roll }) => roll.id === id)
  if (!found) throw new Refusal('That roll is not in force in that season. Switch its house rule on first.')
  return found
}

const reshaped = (shaping: Shaping, change: Partial<Shaping>, { label, tag }: Variant): Shaping => {
  const terms = { ...shaping.terms }
  for (const name of Object.keys(change.terms ?? {}) as TotalName[])
    terms[name] = [
      ...(terms[name] ?? []),
      ...(change.terms?.[name] ?? []).map((one) => ({ label, tag, ...one })),
    ]
  return {
    tags: [...shaping.tags, ...(change.tags ?? [])],
    terms,
    throwDie: change.throwDie ?? shaping.throwDie,
  }
}

/** Lets the extras shape a roll. `finish` tells them how it came out. */
export const underExtras = (
  extras: Extras,
  input: Record<string, unknown>,
  base: Context,
  out: Outcome,
  awayFrom = base.season + 1,
): { context: RollContext; finish: (result: Result) => void } => {
  let context: RollContext = { ...base, awayFrom, shaping: { tags: [], terms: {}, throwDie: mustRoll } }
  for (const { extra, from } of extras) {
    const change = extra.before?.(input, context, out) ?? {}
    context = { ...context, shaping: reshaped(context.shaping, change, from) }
  }
  return {
    context,
    finish: (result) => extras.forEach(({ extra }) => extra.after?.(input, context, out, result)),
  }
}

/** The one event that records any guided roll. */
export const rollEvent = (event: EventOf<'roll'>, base: Context, out: Outcome): void => {
  const { roll, extras, schema } = rollInForce(base.rules, event.roll)
  const { data: input } = schema.safeParse(event.values)
  if (!input) throw new Refusal(`“${roll.title}” now asks for something else. Make the roll again.`)
  out.summary = roll.title
  try {
    const { context, finish } = underExtras(extras, input, base, out, base.season + (event.early ? 0 : 1))
    const result = roll.resolve(input, context, out)
    if (result) finish(result)
  } catch (error) {
    // Only a preview lacks dice, and its account shows which.
    if (!(error instanceof Unthrown)) throw error
  }
}
