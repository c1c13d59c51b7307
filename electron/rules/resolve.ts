import type { Activity } from '#shared/activities'
import type { Dice } from '#shared/dice'
import type { Effect } from '#shared/effects'
import { type Account, type Input, isActivity } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { peopleIn, ruleOf } from './activities/index'
import { resolveEvent } from './events/index'
import { awayFor } from './library/shelves'
import { Outcome } from './outcome'
import type { Context } from './ruleset'
import { isAlive, pawnsIn } from './state'
import { reserveIn } from './vis/stores'

export interface Resolved {
  people: string[]
  effects: Effect[]
  dice: Dice
  account: Account
}

const sealed = (out: Outcome, context: Context): Resolved => ({
  people: out.lines.flatMap(({ who }) => who ?? []),
  effects: out.effects,
  dice: context.dice.used,
  account: out.account(),
})

/** A season's work should not take a book that is out on loan, nor vis that is kept back. */
const warnOfStores = (activity: Activity, { state }: Context, out: Outcome): void => {
  const who = state.characters.get(activity.who) ?? null
  for (const id of ruleOf(activity).books?.(activity) ?? []) {
    const away = state.books.has(id) && awayFor(state, id, activity.who)
    if (away) out.warn(who, away)
  }
  for (const effect of out.effects) {
    if (effect.op !== 'vis' || effect.by > 0) continue
    const left = pawnsIn(state, effect.store, effect.art) + effect.by
    const { pawns, purpose } = reserveIn(state, effect.store, effect.art)
    if (left >= 0 && left < pawns && !out.warnings.some(({ text }) => text.includes('the reserve')))
      out.warn(who, `This touches the reserve of ${pawns} ${effect.art} for ${purpose}.`)
  }
}

/** What the rules propose for an input at a moment. Previews, commits and replays all come through here. */
export const resolve = (input: Input, given: Context): Resolved => {
  const context = { ...given, rules: { ...given.rules, doing: input } }
  const out = new Outcome(context)
  const { variants } = context.rules
  const replacement = variants.findLast(({ replaces }) => replaces?.[input.kind])?.replaces?.[input.kind]
  if (replacement) replacement(input as never, context, out)
  else if (isActivity(input)) ruleOf(input).resolve(input, context, out)
  else resolveEvent(input, context, out)
  for (const id of isActivity(input) ? peopleIn(input) : []) {
    const who = context.state.characters.get(id)
    if (who && !isAlive(who)) out.warn(who, `${who.name} is dead.`)
  }
  if (isActivity(input)) warnOfStores(input, context, out)
  for (const { after } of variants) after?.(input, context, out)
  return sealed(out, context)
}

/** A plan may have lost its book or its teacher since it was made. It then comes to nothing, and says why. */
export const tryResolve = (activity: Activity, context: Context): Resolved => {
  try {
    return resolve(activity, context)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    const out = new Outcome(context)
    out.summary = `A season comes to nothing. ${error.message}`
    for (const who of peopleIn(activity).flatMap((id) => context.state.characters.get(id) ?? [])) {
      out.line(who, 'Comes to nothing')
      out.warn(who, error.message)
    }
    return sealed(out, context)
  }
}
