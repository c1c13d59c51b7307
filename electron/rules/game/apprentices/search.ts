import type { ActivityOf } from '#shared/activities'
import type { ActivityRule } from '#rules/engine/rule'
import { afterBotches, roll } from '#rules/engine/dice'
import { expose } from '#rules/game/study/learning'
import { characteristic } from '#rules/game/characters/scores'
import { characterIn, kindOf } from '#rules/engine/state'
import { adjusted, bonusOf, total } from '#rules/engine/total'
import { trainingUnder } from './training'

export const seekApprentice: ActivityRule<ActivityOf<'seekApprentice'>> = {
  tone: 'story',
  free: true,
  verbs: {
    search: ({ who }) =>
      kindOf(who) === 'magus' ? [{ activity: { kind: 'seekApprentice', who: who.id } }] : [],
  },
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    const { easeFactor = trainingUnder(context.rules).searchEaseFactor } = input
    const line = out.line(who, 'Search for an apprentice')
    out.summary = `${who.name} searches for an apprentice`
    const rolled = roll(context, {
      purpose: 'search',
      label: 'Search',
      kind: 'stress',
      botchDice: 1,
      situation: { who },
    })
    if (rolled) {
      const terms = [...characteristic(context, who, 'per').terms, ...rolled.die.terms]
      const sum = afterBotches(
        adjusted(total(`Search, against ${easeFactor}`, terms), bonusOf(input)),
        rolled.botches,
      )
      const found = !rolled.botches && sum.value >= easeFactor
      line.totals.push(sum)
      line.details.push(
        found
          ? 'Finds a Gifted child'
          : rolled.botches
            ? 'Botch: duped by a child who is not what it seems'
            : 'Finds nobody',
      )
      if (found) out.news.push(`${who.name} found a Gifted child.`)
    }
    expose(context, out, who, input.exposure?.length ? input.exposure : ['Folk Ken'])
  },
}
