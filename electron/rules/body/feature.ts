import type { EventOf } from '#shared/events'
import type { RuleFeature } from '../feature'
import type { Outcome } from '../outcome'
import type { Context } from '../ruleset'
import { characterIn } from '../state'
import { fatigueOf, fatigueTerms, inflict, woundTerms } from './wounds'

const wound = (input: EventOf<'wound'>, context: Context, out: Outcome): void => {
  const who = characterIn(context.state, input.who)
  out.summary = `${who.name} is wounded`
  inflict(context, out, who, input.severity ?? 'light', input.cause, input.illness)
}

export const body = {
  events: { wound },
  adjust: ({ season }) => ({
    condition: ({ who }) =>
      (who ? [...woundTerms(who), ...fatigueTerms(who, fatigueOf(who, season))] : []).map(
        ({ label, value }) => ({ label, add: value }),
      ),
  }),
} satisfies RuleFeature
