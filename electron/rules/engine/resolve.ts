import { asEdits } from './edits'
import type { Activity } from '#shared/activities'
import type { Dice } from '#shared/dice'
import type { Effect } from '#shared/effects'
import { type Explanation, type Input, isActivity } from '#shared/entry'
import { isPersonId, unmarked, withReferences } from '#shared/references'
import { Refusal } from '#shared/refusal'
import type { Context } from './dice'
import { namedBy, withMarkedNames, withNamesSought } from './named'
import { Outcome } from './outcome'
import { peopleIn } from './participants'
import { isAlive, type State } from './state'
import { ruleOf } from './topic'

export interface Resolved {
  people: string[]
  effects: Effect[]
  dice: Dice
  account: Explanation
}

const sealed = (out: Outcome, context: Context): Resolved => ({
  people: out.lines.map(({ who }) => who).filter((who) => who !== null),
  effects: asEdits(
    out.effects.map((effect) => withReferences(effect, isPersonId)),
    context.state,
  ),
  dice: context.dice.used,
  // What the entry itself makes was not in the state, and so not marked.
  account: withReferences(
    withNamesSought(
      out.account(),
      out.effects.map(namedBy).filter((one) => one !== undefined),
    ),
  ),
})

const workedOut = (input: Input, given: Context, marked = withMarkedNames(given.state)): Resolved => {
  const { season, opens, busy, id, dice, spokenFor } = given
  const rules = { ...given.rules, doing: input }
  const context = { state: marked, rules, season, opens, busy, id, dice, spokenFor }
  const out = new Outcome(context)
  const { variants } = context.rules
  const replacement = variants.findLast(({ replaces }) => replaces?.[input.kind])?.replaces?.[input.kind]
  if (replacement) replacement(input as never, context, out)
  else if (isActivity(input)) ruleOf(context.rules, input).resolve(input, context, out)
  else context.rules.game.events[input.kind](input as never, context, out)
  for (const id of isActivity(input) ? peopleIn(input) : []) {
    const who = context.state.characters.get(id)
    if (who && !isAlive(who)) out.warn(who, `${who.name} is dead.`)
  }
  for (const { after } of rules.game.topics) after?.(input, context, out)
  for (const { after } of variants) after?.(input, context, out)
  return sealed(out, given)
}

/** What the rules propose for an input. Previews, commits and replays all come through here. */
export const resolve = (input: Input, given: Context): Resolved => {
  try {
    return workedOut(input, given)
  } catch (error) {
    if (error instanceof Refusal) error.message = unmarked(error.message)
    throw error
  }
}

/**
 * A plan may have lost its book or its teacher since it was made. It then comes to nothing, and says why.
 * Activities that read one state may share its `marked` form.
 */
export const tryResolve = (activity: Activity, context: Context, marked?: State): Resolved => {
  try {
    return workedOut(activity, context, marked)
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
