import { isArt } from '#shared/arts'
import { bookStudy } from '../books'
import { type Adjustment, OWN_RULE } from '../modifier'
import type { Variant } from '../ruleset'
import { score, scoreInUse, xpFor } from '../scores'
import { count, xpIn } from '../state'
import { term } from '../total'
import { marked } from '../traits'

const LEVELS_A_SEASON = 3

export const fourth: Variant = {
  label: '4th edition',
  tables: { abilityCost: 1 },
  adjust: {
    // Book Learner is worth 2 here, not 3.
    sourceQuality: ({ who, tags }) =>
      who && tags?.includes('book')
        ? marked(who, 'bookLearner').map(({ name }) => ({ label: `${name} is +2 in 4th edition`, add: -1 }))
        : [],
  },
  procedures: {
    bookStudy(reader, book, rules) {
      const { subject } = book
      const level = score(rules, reader, subject)
      const { quality, limit, warning } = bookStudy(reader, book, rules)
      const distance = book.kind === 'liber' ? Math.abs(level - (book.level ?? level)) : 0
      const pace: Adjustment = isArt(subject)
        ? {
            label: `At most ${LEVELS_A_SEASON} levels a season`,
            max: xpFor(rules, subject, level + LEVELS_A_SEASON) - xpIn(reader, subject),
          }
        : { label: 'A Knowledge gains a fifth', times: 1 / 5, round: 'up' }
      return {
        quality: [
          term('Intelligence', count(reader, 'int')),
          ...scoreInUse(rules, reader, 'Concentration').terms,
          ...quality,
          ...(distance ? [term(`${distance} from the liber’s target`, -5 * distance)] : []),
        ],
        limit,
        warning,
        adjustments: [pace],
        tags: [OWN_RULE],
      }
    },
  },
}
