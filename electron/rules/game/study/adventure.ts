import type { ActivityOf } from '#shared/activities'
import { capitalised, listed, matches } from '#shared/words'
import { learnShares } from './learning'
import { characterIn, nameOf } from '#rules/engine/state'
import { remindOfPlay } from './learner-traits'
import { term } from '#rules/engine/total'
import type { ActivityRule } from '#rules/engine/rule'

export const adventure: ActivityRule<ActivityOf<'adventure'>> = {
  tone: 'story',
  free: true,
  verbs: {
    adventure: ({ who, text, others }) => [
      ...others.flatMap(({ id, activity }) =>
        activity.kind === 'adventure' &&
        matches(activity.title, text) &&
        ![activity, ...activity.others].some((one) => one.who === who.id)
          ? [
              {
                activity: { ...activity, others: [...activity.others, { who: who.id, shares: [] }] },
                joins: id,
                title: `Join ${activity.title}`,
                incomplete: true,
              },
            ]
          : [],
      ),
      {
        activity: {
          kind: 'adventure',
          who: who.id,
          title: capitalised(text),
          quality: 5,
          shares: [],
          others: [],
        },
        title: text ? `Adventure: ${capitalised(text)}…` : 'A new adventure…',
        incomplete: true,
      },
    ],
  },
  resolve(input, context, out) {
    const party = [input, ...input.others].filter(
      (one, index, all) => all.findIndex(({ who }) => who === one.who) === index,
    )
    out.summary = `${input.title}: ${listed(party.map(({ who }) => nameOf(context.state, who)))}`
    const { awards, adventureCap } = context.rules.tables
    if (awards.adventure === undefined && (input.quality < 5 || input.quality > 10))
      out.warn(null, 'An adventure’s Source Quality is 5 to 10.')
    for (const { who: id, shares } of party) {
      const who = characterIn(context.state, id)
      out.line(who, input.title)
      const quality = [term('Adventure', input.quality)]
      learnShares(
        context,
        out,
        who,
        { source: 'adventure', quality, shares, cap: awards.adventure ?? adventureCap },
        input,
      )
      remindOfPlay(context, out, who)
    }
  },
}
