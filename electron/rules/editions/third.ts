import { knownSubject } from '#rules/catalogue/abilities'
import { OWN_RULE } from '#rules/engine/modifier'
import type { Procedures, Ruleset, Variant } from '#rules/engine/ruleset'
import { type Character, xpIn } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { highestLevel, summaPoints, writingPace } from '#rules/game/books/writing'
import { pointsFor, score, scoreAt, xpFor } from '#rules/game/characters/scores'
import { hasMark, taken } from '#rules/game/characters/traits'
import { visStudy } from '#rules/game/laboratory/study-vis'
import { isArt } from '#shared/arts'
import { BOOK_KINDS } from '#shared/book'
import { NEAREST, OLD_ABILITIES, oldAbilityFor } from './abilities'
import { stepsOn } from './tables'
import { OLD_TRAITS } from './traits'

const MOST_LEVELS = 3

const xpForLevels = (rules: Ruleset, who: Character, art: string, levels: number): number =>
  levels && xpFor(rules, art, score(rules, who, art) + levels) - xpIn(who, art)

/** A text gives 1, 2 or 3 steps, as it is above, twice or three times the score: levels of an Art, or xp of a Knowledge. */
const bookStudy: Procedures['bookStudy'] = (reader, book, rules) => {
  const { subject, level: written = 0 } = book
  // These texts have no Quality, save for the 0 of a corrupt copy.
  if (book.quality === 0)
    return {
      quality: [term('A corrupt copy', 0)],
      warning: `${book.title} is corrupt, and teaches nothing.`,
      tags: [OWN_RULE],
    }
  const level = written + (hasMark(rules, reader, 'bookLearner') ? 2 : 0)
  const now = score(rules, reader, subject)
  const steps = stepsOn(rules.tables.ladder, level, now)
  const xp = isArt(subject) ? xpForLevels(rules, reader, subject, steps) : steps
  return {
    quality: [term(`A level ${level} text at score ${now}`, xp)],
    limit: { score: written, label: `the text’s level, ${written} (unconfirmed for 3rd edition)` },
    warning: book.level === undefined ? `${book.title} has no level yet.` : undefined,
    tags: [OWN_RULE],
  }
}

/** The roll is not known, so the 5th edition's xp decide how many whole levels come. */
const wholeLevels: Procedures['visStudy'] = (rules, who, art) => {
  const becomes = (xp: number): number => {
    const reached = scoreAt(rules, art, xpIn(who, art) + xp) - score(rules, who, art)
    return xp > 0 ? xpForLevels(rules, who, art, Math.max(1, Math.min(MOST_LEVELS, reached))) : 0
  }
  return {
    ...visStudy(rules, who, art),
    lesson: ({ die }) => ({
      quality: die.terms,
      adjustments: [{ label: `In whole levels, 1 to ${MOST_LEVELS}`, tag: 'stand-in', becomes }],
    }),
  }
}

const manuscript: Procedures['manuscript'] = (world, author, { book, subject, language, level: asked }) => {
  const { rules } = world
  const insights = taken(rules, author, 'increased-understanding').filter(
    ({ choice }) => !choice || (knownSubject(choice) ?? subject) === subject,
  ).length
  const share: [string, number] =
    insights >= 5 ? ['All', 1] : insights ? ['Two thirds', 2 / 3] : ['Half (unconfirmed)', 1 / 2]
  const below = taken(rules, author, 'strong-writer').length ? [] : [term('Not a Strong Writer', -1)]
  const highest = isArt(subject)
    ? highestLevel(rules, author, subject, share, [OWN_RULE])
    : reckon(
        rules,
        'highestLevel',
        total('Highest level', [term(subject, score(rules, author, subject)), ...below]),
        {
          who: author,
          subjects: [subject],
          tags: [OWN_RULE],
        },
      )
  const level = asked ?? Math.max(1, highest.value)
  const kind = BOOK_KINDS[book].toLowerCase()
  return {
    level,
    highest,
    work: { points: summaPoints(subject, level), pace: writingPace(world, author, language) },
    warnings: book === 'summa' ? [] : [`The 3rd edition has no ${kind}. Choose Summa for an ordinary text.`],
  }
}

/** A text of level n takes n(n + 1) / 2 points, written at so many a season. */
export const writingAtRate = (
  rateOf: (author: Character, subject: string, rules: Ruleset) => number,
): Pick<Variant, 'adjust' | 'settles'> => ({
  adjust: {
    bookPoints: ({ figures }) => [{ becomes: () => pointsFor(figures?.level ?? 0, 1) }],
    // As an addition, so that months lost still take their share.
    writingPoints: ({ who, rules, subjects: [subject = ''] = [], figures }) =>
      who ? [{ add: rateOf(who, subject, rules) - (figures?.pace ?? 0) }] : [],
  },
  settles: ['bookPoints', 'writingPoints'],
})

export const third: Variant = {
  label: '3rd edition',
  tables: { bookKinds: ['summa'] },
  nearest: NEAREST[3],
  catalogue: { abilities: OLD_ABILITIES[3], traits: OLD_TRAITS[3] },
  procedures: { abilityFor: oldAbilityFor(3), bookStudy, visStudy: wholeLevels, manuscript },
}
