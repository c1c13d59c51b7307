import type { z } from 'zod'
import { type Context, mustRoll, Unthrown } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset, Variant } from '#rules/engine/ruleset'
import type { EventOf } from '#shared/events'
import { Refusal } from '#shared/refusal'
import type { TotalName } from '#shared/total-names'
import { abilityRoll } from './ability-roll'
import { castingRoll } from './casting-roll'
import type { GuidedRoll, RollContext, RollExtra, Shaping } from './guided'
import { twilightRoll } from './twilight'

export interface RollInForce {
  roll: GuidedRoll
  from?: Variant
  extras: { extra: RollExtra; from: Variant }[]
  /** The roll's fields, and those of its extras. */
  schema: z.ZodObject
}

/** The base rolls and those of each variant. A later one replaces an earlier with the same id. */
export const rollsInForce = ({ variants }: Ruleset): RollInForce[] => {
  const all: Pick<RollInForce, 'roll' | 'from'>[] = [
    ...[abilityRoll, castingRoll, twilightRoll].map((roll) => ({ roll })),
    ...variants.flatMap((from) => (from.rolls ?? []).map((roll) => ({ roll, from }))),
  ]
  return [...new Map(all.map((one) => [one.roll.id, one])).values()].map(({ roll, from }) => {
    const extras = variants.flatMap((from) =>
      (from.rollExtras ?? [])
        .filter(({ to }) => to.some((one) => one === roll.id || one === roll.group))
        .map((extra) => ({ extra, from })),
    )
    const schema = extras.reduce((sum, { extra }) => sum.extend(extra.schema.shape), roll.schema)
    return { roll, from, extras, schema }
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

/** The one event that records any guided roll. */
export const rollEvent = (event: EventOf<'roll'>, base: Context, out: Outcome): void => {
  const { roll, extras, schema } = rollInForce(base.rules, event.roll)
  const { data: input } = schema.safeParse(event.values)
  if (!input) throw new Refusal(`“${roll.title}” now asks for something else. Make the roll again.`)
  let context: RollContext = {
    ...base,
    awayFrom: event.early ? base.season : base.season + 1,
    shaping: { tags: [], terms: {}, throwDie: mustRoll },
  }
  out.summary = roll.title
  try {
    for (const { extra, from } of extras) {
      const change = extra.before?.(input, context, out) ?? {}
      context = { ...context, shaping: reshaped(context.shaping, change, from) }
    }
    const result = roll.resolve(input, context, out)
    if (result) for (const { extra } of extras) extra.after?.(input, context, out, result)
  } catch (error) {
    // Only a preview lacks dice, and its account shows which.
    if (!(error instanceof Unthrown)) throw error
  }
}
