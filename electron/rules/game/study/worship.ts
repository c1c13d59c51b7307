import { isSupernatural } from '#rules/catalogue/abilities'
import type { ActivityRule } from '#rules/engine/rule'
import { characterIn } from '#rules/engine/state'
import { term } from '#rules/engine/total'
import type { ActivityOf } from '#shared/activities'
import { matches } from '#shared/words'
import { learnShares } from './learning'

const DEVOTIONS = ['Church Lore', 'Concentration', 'Music']

export const worship: ActivityRule<ActivityOf<'worship'>> = {
  tone: 'plain',
  free: true,
  verbs: {
    worship: ({ who, text }) =>
      DEVOTIONS.filter((subject) => matches(subject, text)).map((subject) => ({
        activity: { kind: 'worship', who: who.id, aura: 3, shares: [{ subject }] },
        title: `Worship, for ${subject}`,
        detail: 'In a Divine aura of 3',
      })),
  },
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    out.summary = `${who.name} worships`
    out.line(who, 'Worship')
    for (const { subject } of input.shares)
      if (!DEVOTIONS.includes(subject) && !isSupernatural(subject))
        out.warn(who, `Worship does not teach ${subject}.`)
    learnShares(
      context,
      out,
      who,
      { source: 'worship', quality: [term('Divine aura', input.aura)], shares: input.shares },
      input,
    )
  },
}
