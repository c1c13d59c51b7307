import { isArt } from '#shared/arts'
import type { Book } from '#shared/book'
import type { Total } from '#shared/total'
import type { Moment, Procedures, Ruleset } from './ruleset'
import { figure } from './ruleset'
import { characteristic, score, scoreInUse } from './scores'
import type { Character } from './state'
import { adjusted, reckon, term, total } from './total'

export const SCRIBE = 'Profession: Scribe'

/** The least score in its language to copy, read and write a book. */
export const FLUENCY = { copy: 3, read: 4, write: 5 }

/** All copies of one text share the id of the first. */
export const textOf = (id: string, book: Book): string => book.copyOf ?? id

export const bookStudy: Procedures['bookStudy'] = (_reader, book) => ({
  quality: [term(`Quality of ${book.title}`, book.quality ?? 0)],
  limit:
    book.kind === 'summa' && book.level !== undefined
      ? { score: book.level, label: `the summa’s level, ${book.level}` }
      : undefined,
  warning: book.quality === undefined ? `${book.title} has no quality yet.` : undefined,
})

/** The points that a summa takes to write or copy. */
export const summaPoints = (subject: string, level: number): number => level * (isArt(subject) ? 1 : 5)

export const highestSumma = (rules: Ruleset, author: Character, subject: string): number =>
  Math.floor(score(rules, author, subject) / 2)

/** How many tractatus one may write on a subject in a lifetime. */
export const tractatusQuota = (rules: Ruleset, author: Character, subject: string): number =>
  Math.ceil(score(rules, author, subject) / (isArt(subject) ? 5 : 2))

/** A summa written below the highest possible level is better for it, up to twice as good. */
export const writtenQuality = (moment: Moment, author: Character, subject: string, level?: number): Total => {
  const { rules } = moment
  const base = reckon(
    rules,
    'bookQuality',
    total('Quality', [
      ...characteristic(moment, author, 'com').terms,
      figure(rules, 'writingBase', 'Writing'),
    ]),
    { who: author, subjects: [subject] },
  )
  const dropped = level === undefined ? 0 : Math.max(0, highestSumma(rules, author, subject) - level)
  return adjusted(base, [
    {
      label: 'Written below the highest level',
      add: Math.min(base.value, dropped * (isArt(subject) ? 1 : 3)),
    },
  ])
}

export const writingPace = (moment: Moment, author: Character, language: string): Total =>
  total('Points this season', [
    ...characteristic(moment, author, 'com').terms,
    ...scoreInUse(moment.rules, author, language, ['writing']).terms,
  ])

export const copyingPace = (rules: Ruleset, scribe: Character): Total =>
  total('Points this season', [
    figure(rules, 'copyingBase', 'Copying'),
    ...scoreInUse(rules, scribe, SCRIBE, ['copying']).terms,
  ])
