import { isArt } from '#shared/arts'
import type { Book } from '#shared/book'
import type { Total } from '#shared/total'
import { counted } from '#shared/words'
import type { Manuscript } from './procedures'
import type { Moment, Procedures, Ruleset } from './ruleset'
import { figure } from './ruleset'
import { characteristic, score, scoreInUse } from './scores'
import { type Character, tidy } from './state'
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

/** What someone lacks to read, write or copy in a language, if anything. */
export const illiteracy: Procedures['illiteracy'] = (rules, who, language, task) => {
  if (score(rules, who, language) < FLUENCY[task]) return `${language} ${FLUENCY[task]}`
  return task === 'read' && score(rules, who, 'Artes Liberales') < 1 ? 'Artes Liberales 1' : undefined
}

export const leastToWrite = (subject: string): number => (isArt(subject) ? 5 : 2)

/** How many tractatus one may write on a subject in a lifetime. */
const tractatusQuota = (rules: Ruleset, author: Character, subject: string): number =>
  Math.ceil(score(rules, author, subject) / (isArt(subject) ? 5 : 2))

/** The highest level at which someone may write, from a share of the score. */
export const highestLevel = (
  rules: Ruleset,
  author: Character,
  subject: string,
  [words, share]: [string, number] = ['Half', 1 / 2],
  tags: readonly string[] = [],
): Total => {
  const held = score(rules, author, subject)
  const base = term(`${words} of ${subject} ${held}`, Math.floor(tidy(held * share)))
  return reckon(rules, 'highestLevel', total('Highest level', [base]), {
    who: author,
    subjects: [subject],
    tags,
  })
}

/** A summa written below the highest possible level is better for it, up to twice as good. */
const writtenQuality = (moment: Moment, author: Character, subject: string, dropped = 0): Total => {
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

/** The library may hold tractatus from before the saga began. */
const tractatusWritten = ({ state }: Moment, author: Character, subject: string): number =>
  new Set([
    ...[...author.written].filter(([, on]) => on === subject).map(([id]) => id),
    ...[...state.books]
      .filter(
        ([, book]) => book.kind === 'tractatus' && book.authorId === author.id && book.subject === subject,
      )
      .map(([id, book]) => textOf(id, book)),
  ]).size

export const manuscript: Procedures['manuscript'] = (moment, author, draft): Manuscript => {
  const { rules } = moment
  const { subject, language } = draft
  const warnings =
    score(rules, author, subject) < leastToWrite(subject)
      ? [`Writing on ${subject} needs a score of ${leastToWrite(subject)}.`]
      : []
  if (draft.book === 'summa') {
    const highest = highestLevel(rules, author, subject)
    const level = draft.level ?? Math.max(1, highest.value)
    const quality = writtenQuality(moment, author, subject, Math.max(0, highest.value - level))
    const work = { points: summaPoints(subject, level), pace: writingPace(moment, author, language) }
    return { level, highest, quality, work, warnings }
  }
  const written = tractatusWritten(moment, author, subject)
  if (draft.book === 'liber') warnings.push('This edition has no libri quaestionum.')
  else if (written >= tractatusQuota(rules, author, subject))
    warnings.push(
      `${author.name} has written ${counted(written, 'tractatus', 'tractatus')} on ${subject}, all that the score allows.`,
    )
  return { quality: writtenQuality(moment, author, subject), warnings }
}

export const copyingPace = (rules: Ruleset, scribe: Character): Total =>
  total('Points this season', [
    figure(rules, 'copyingBase', 'Copying'),
    ...scoreInUse(rules, scribe, SCRIBE, ['copying']).terms,
  ])
