import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule, Candidate, CellQuery } from '#rules/engine/rule'
import { figure } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import type { ActivityOf } from '#shared/activities'
import { learnShares } from './learning'
import { subjectsFor } from './subjects'

/** The exposure of a season's work, shared between the subjects chosen. */
export const exposeAtWork = (
  context: Context,
  out: Outcome,
  who: Character,
  input: ActivityOf<'work' | 'service'>,
): void => {
  if (input.shares.length > 2) out.warn(who, 'Exposure goes to two subjects at most.')
  const quality = [figure(context.rules, 'exposure', 'Exposure')]
  learnShares(context, out, who, { source: 'exposure', quality, shares: input.shares }, input)
}

const workOffers = ({ who, text }: CellQuery): Candidate[] =>
  subjectsFor(who, text, { arts: true }).map((subject) => ({
    activity: { kind: 'work', who: who.id, shares: [{ subject }] },
    title: `Work, with exposure to ${subject}`,
  }))

export const work: ActivityRule<ActivityOf<'work'>> = {
  tone: 'plain',
  free: false,
  verbs: { work: workOffers, exposure: workOffers },
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    out.summary = `${who.name} works`
    out.line(who, 'Work')
    exposeAtWork(context, out, who, input)
  },
}
