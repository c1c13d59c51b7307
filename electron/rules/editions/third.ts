import { isArt } from '#shared/arts'
import { OWN_RULE } from '../modifier'
import type { Variant } from '../ruleset'
import { score, xpFor } from '../scores'
import { xpIn } from '../state'
import { term } from '../total'
import { hasMark } from '../traits'

export const third: Variant = {
  label: '3rd edition',
  tables: { abilityCost: 1 },
  adjust: {
    // Book Learner raises the text's level, below, and adds no experience.
    sourceQuality: ({ who, tags }) =>
      who && tags?.includes('book') && hasMark(who, 'bookLearner')
        ? [{ label: 'Book Learner counts in the text’s level', add: -3 }]
        : [],
  },
  procedures: {
    /** A text gives 1, 2 or 3 steps, as it is above, twice or three times the score: levels of an Art, or xp of a Knowledge. */
    bookStudy(reader, book, rules) {
      const { subject, level: written = 0 } = book
      const level = written + (hasMark(reader, 'bookLearner') ? 2 : 0)
      const now = score(rules, reader, subject)
      const steps = level <= now ? 0 : level >= 3 * now ? 3 : level >= 2 * now ? 2 : 1
      const xp = isArt(subject) && steps ? xpFor(rules, subject, now + steps) - xpIn(reader, subject) : steps
      return {
        quality: [term(`A level ${level} text at score ${now}`, xp)],
        limit: { score: written, label: `the text’s level, ${written} (unconfirmed for 3rd edition)` },
        warning: book.level === undefined ? `${book.title} has no level yet.` : undefined,
        tags: [OWN_RULE],
      }
    },
  },
}
