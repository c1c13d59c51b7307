import { type Adjustment, OWN_RULE } from '#rules/engine/modifier'
import type { Procedures, Ruleset, World } from '#rules/engine/ruleset'
import { type Character, count, xpIn } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import {
  bookStudy as fifthStudy,
  type Draft,
  highestLevel,
  type Manuscript,
  summaPoints,
  writingPace,
} from '#rules/game/books/writing'
import { characteristic, score, scoreInUse, xpFor } from '#rules/game/characters/scores'
import { spellKey } from '#rules/game/characters/spells'
import { artsOf, magnitude } from '#rules/game/magic/arts'
import { isArt } from '#shared/arts'
import { masteryOf, type Spell } from '#shared/spell'
import type { Total } from '#shared/total'
import { folded } from '#shared/words'

const LEVELS_A_SEASON = 3
const OFF_TARGET = -5
const QUALITY = { summa: 3, liber: 6 }

export const atMostThreeLevels = (rules: Ruleset, who: Character, art: string): Adjustment => ({
  label: `At most ${LEVELS_A_SEASON} levels a season`,
  max: xpFor(rules, art, score(rules, who, art) + LEVELS_A_SEASON) - xpIn(who, art),
})

/** What a reader brings to any book: Intelligence + Concentration. */
export const readersShare = (rules: Ruleset, reader: Character): Total =>
  total('Intelligence + Concentration', [
    term('Intelligence', count(reader, 'int')),
    ...scoreInUse(rules, reader, 'Concentration').terms,
  ])

export const bookStudy: Procedures['bookStudy'] = (reader, book, rules) => {
  const { subject, spell } = book
  const level = score(rules, reader, subject)
  const { quality, limit, warning } = fifthStudy(reader, book, rules)
  const distance = book.kind === 'liber' ? Math.abs(level - (book.level ?? level)) : 0
  const unknown = book.kind === 'tractatus' && spell && !reader.spells.has(spellKey(spell))
  return {
    quality: [
      ...readersShare(rules, reader).terms,
      ...quality,
      ...(distance ? [term(`${distance} from the liber’s target`, OFF_TARGET * distance)] : []),
    ],
    limit,
    warning: unknown ? `${book.title} is for readers who know ${spell.name}.` : warning,
    adjustments: [
      isArt(subject)
        ? atMostThreeLevels(rules, reader, subject)
        : { label: 'A Knowledge gains a fifth', times: 1 / 5, round: 'up' },
    ],
    tags: [OWN_RULE],
  }
}

/** The mastered spell that the title names, or else the highest on which the author has not yet written. */
const spellFor = (
  { state, rules }: World,
  author: Character,
  { title, subject }: Draft,
): Spell | undefined => {
  const written = [...state.books.values()].flatMap(({ kind, authorId, spell }) =>
    kind === 'tractatus' && authorId === author.id && spell ? spellKey(spell) : [],
  )
  const mastered = [...author.spells.values()]
    .filter(
      (spell) => artsOf(spell).some((art) => art === subject) && score(rules, author, masteryOf(spell.name)),
    )
    .sort((a, b) => b.level - a.level)
  return (
    mastered.find(({ name }) => folded(title).includes(folded(name))) ??
    mastered.find((spell) => !written.includes(spellKey(spell)))
  )
}

export const manuscript: Procedures['manuscript'] = (world, author, draft): Manuscript => {
  const { rules } = world
  const { book, subject, language } = draft
  const situation = { who: author, subjects: [subject], tags: [book, OWN_RULE] }
  const scribe = scoreInUse(rules, author, `Scribe ${language}`, ['writing'])
  const craft = total('Points this season', [
    ...characteristic(world, author, 'com').terms,
    ...reckon(rules, 'scribeInUse', scribe, situation).terms,
  ])
  if (book === 'tractatus') {
    const spell = spellFor(world, author, draft)
    const base = term(spell ? `Magnitude of ${spell.name}` : 'No spell', magnitude(spell?.level ?? 0))
    const most = { label: 'At most Communication + Scribe', max: craft.value }
    return {
      quality: reckon(rules, 'bookQuality', total('Quality', [base]), situation, [most]),
      spell,
      warnings: spell ? [] : [`A tractatus needs a mastered spell of ${subject} that is not yet written on.`],
    }
  }
  const tags = isArt(subject) ? [OWN_RULE] : []
  const share: [string, number] = book === 'liber' ? ['A third', 1 / 3] : ['Half', 1 / 2]
  const highest = highestLevel(rules, author, subject, share, tags)
  const level = draft.level ?? Math.max(1, highest.value)
  const base = total('Quality', [...craft.terms, term(`A ${book}`, QUALITY[book])])
  const pace = isArt(subject) ? craft : writingPace(world, author, language)
  return {
    level,
    highest,
    quality: reckon(rules, 'bookQuality', base, situation),
    work: book === 'summa' ? { points: summaPoints(subject, level), pace } : undefined,
    tags,
    warnings: [],
  }
}
