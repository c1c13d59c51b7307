import { z } from 'zod'
import { characterIn } from '#rules/engine/state'
import { rollExtra } from '#rules/game/casting/guided'
import { totalIn } from '#rules/house-rules/example-total'
import { flag } from '#shared/fields'
import { houseRule } from '../house-rule'
import { aThirdOf } from './thirds'

const LEARNING = 'Artes Liberales'

const prepared = rollExtra({
  to: ['ability'],
  schema: z.object({
    prepared: flag('Days spent preparing the argument', { hint: 'For Scribe or Disputatio' }).default(false),
  }),
  before({ prepared, who: id, ability }, { state, rules }, out) {
    if (!prepared || typeof id !== 'string') return
    const who = characterIn(state, id)
    if (/\b(scribe|disputatio)\b/i.test(String(ability)))
      return { terms: { abilityRoll: [aThirdOf(rules, who, LEARNING)] } }
    return out.warn(who, 'A prepared argument helps only Scribe and Disputatio.')
  },
})

export const preparedArgument = houseRule({
  id: 'prepared-argument',
  title: 'A prepared argument',
  summary:
    'Given some days to prepare, a third of Artes Liberales adds to Scribe or Disputatio. The author of a book always has those days.',
  ours: 'The third is rounded down. It does not add to copying or to a season of teaching.',
  settings: z.object({}),
  example: {
    of: 'A summa by an author with Communication +1, Scribe Latin 3 and Artes Liberales 6',
    shows(sandbox) {
      sandbox.magus('Maga', { counts: { com: 1 }, scores: { Ignem: 18, 'Scribe Latin': 3, [LEARNING]: 6 } })
      const summa = { who: 'Maga', title: 'On Fire', book: 'summa', subject: 'Ignem' } as const
      return totalIn(sandbox.preview({ kind: 'write', ...summa }).account, 'Quality')
    },
  },
  workings: () => ({
    adjust: { scribeInUse: ({ who, rules }) => (who ? [aThirdOf(rules, who, LEARNING)] : []) },
    rollExtras: [prepared],
  }),
})
