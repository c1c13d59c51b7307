import { z } from 'zod'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { artsOpened } from '#rules/game/characters/scores'
import { hasTaken } from '#rules/game/characters/traits'
import { isArt } from '#shared/arts'
import type { EventOf } from '#shared/events'
import { amount } from '#shared/fields'
import type { Total } from '#shared/total'
import { counted } from '#shared/words'
import { writingAtRate } from '../../editions/third'
import { houseRule } from '../house-rule'
import { OLD_ONLY } from './entries'

export const writingRates = (input: EventOf<'writingRates'>, { state }: Context, out: Outcome): void => {
  const { arts, knowledges } = input
  const who = characterIn(state, input.who)
  out.summary = `${who.name}’s writing rates are set`
  out
    .line(who, 'Writing rates')
    .details.push(`Arts ${arts ?? 'as usual'}`, `Knowledges ${knowledges ?? 'as usual'}`)
  out.hold(who, { list: 'writingRates', key: 'rates', value: { arts, knowledges } })
}

export const writing = houseRule({
  id: 'writing',
  title: 'Writing texts',
  summary:
    'A text of level L takes L × (L + 1) ÷ 2 points, written at the author’s rate a season. A text on a Knowledge is at most one below the score, or at the score for a Strong Writer.',
  ours: 'The source’s formula for rates is lost. Each author’s two rates are set on the sheet, and start from those of its examples: 24 for an Art, and a Strong Writer’s 5⅓ for a Knowledge. For anyone else three quarters of that, 4, stands in. Its limit for an Art is lost too, so the 3rd edition’s holds.',
  settings: z.object({
    arts: amount('Usual points a season on an Art', 0.1, 1000).default(24),
    knowledges: amount('Usual points a season on a Knowledge', 0.1, 1000).default(5.333),
    weaker: amount('The share of that without Strong Writer', 0.1, 1, {
      hint: 'The source’s figure is lost',
    }).default(0.75),
  }),
  notIn: { ...OLD_ONLY, 4: 'The 4th edition has kinds of book that it does not know.' },
  example: {
    of: 'Writing a level 30 text on Mentem',
    shows(sandbox) {
      sandbox.magus('Ilse', { scores: { Mentem: 60 } })
      const text = { title: 'De Mente', book: 'summa', subject: 'Mentem', level: 30 } as const
      return counted(
        1 + (sandbox.preview({ kind: 'write', who: 'Ilse', ...text }).account.seasonsLeft ?? 0),
        'season',
      )
    },
  },
  workings(usual) {
    const rateOf = (rules: Ruleset, who: Character, on: 'arts' | 'knowledges'): Total => {
      const own = who.writingRates.get('rates')?.[on]
      const weaker = own === undefined && on === 'knowledges' && !hasTaken(rules, who, 'strong-writer')
      const less = Math.round(100 * usual[on] * usual.weaker) / 100 - usual[on]
      return total('Points a season', [
        term(own === undefined ? 'The usual rate' : 'Own rate', own ?? usual[on], 'house rule'),
        ...(weaker ? [term('Not a Strong Writer', less, 'stand-in')] : []),
      ])
    }
    return {
      ...writingAtRate(
        (who, subject, rules) => rateOf(rules, who, isArt(subject) ? 'arts' : 'knowledges').value,
      ),
      blocks: ({ rules }, who) => [
        {
          title: 'Writing rates',
          rows:
            artsOpened(who) || who.writingRates.size
              ? (
                  [
                    ['On an Art', 'arts'],
                    ['On a Knowledge', 'knowledges'],
                  ] as const
                ).map(([label, on]) => {
                  const { value, terms } = rateOf(rules, who, on)
                  return [
                    label,
                    `${value} points a season${terms.length > 1 ? ' (a stand-in, without Strong Writer)' : ''}`,
                  ]
                })
              : [],
        },
      ],
    }
  },
})
