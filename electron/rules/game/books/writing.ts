import { figure, type Procedures, type Ruleset, type World } from '#rules/engine/ruleset'
import { type Character, tidy } from '#rules/engine/state'
import { adjusted, reckon, term, total } from '#rules/engine/total'
import { characteristic, score, scoreInUse } from '#rules/game/characters/scores'
import { isArt } from '#shared/arts'
import type { Book } from '#shared/book'
import type { Spell } from '#shared/spell'
import type { Total } from '#shared/total'
import type { Lesson } from '#rules/game/study/lesson'
import { counted } from '#shared/words'

declare module '#rules/engine/ruleset' {
  interface Procedures {
    /** What someone lacks to read, write or copy in a language, such as "Latin 4". */
    illiteracy(
      rules: Ruleset,
      who: Character,
      language: string,
      task: 'read' | 'write' | 'copy',
    ): string | undefined
    /** What a book offers a reader, before Virtues and lost time. */
    bookStudy(
      reader: Character,
      book: Book,
      rules: Ruleset,
    ): Pick<Lesson, 'quality' | 'limit' | 'adjustments' | 'tags'> & { warning?: string }
    manuscript(world: World, author: Character, draft: Draft): Manuscript
  }
}

/** The book that an author sets out to write. */
export interface Draft {
  title: string
  book: 'summa' | 'tractatus' | 'liber'
  subject: string
  language: string
  /** The highest possible, if not given. */
  level?: number
}

/** What the book will be, and what it takes. */
export interface Manuscript {
  level?: number
  highest?: Total
  quality?: Total
  /** The bases of the totals `bookPoints` and `writingPoints`. Without them, the book takes one season. */
  work?: { points: number; pace: Total }
  spell?: Spell
  /** For those two totals. */
  tags?: readonly string[]
  warnings: string[]
}

export const SCRIBE = 'Profession: Scribe'

/** The least score in its language to copy, read and write a book. */
export const FLUENCY = { copy: 3, read: 4, write: 5 }

/** All copies of one text share the id of the first. */
export const textOf = (id: string, book: Book): string => book.copyOf ?? id

/** The id of the term that a book's own Quality gives. */
export const BOOK_QUALITY = 'book-quality'

export const bookStudy: Procedures['bookStudy'] = (_reader, book) => ({
  quality: [{ id: BOOK_QUALITY, ...term(`Quality of ${book.title}`, book.quality ?? 0) }],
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
export const tractatusQuota = (rules: Ruleset, author: Character, subject: string): number =>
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
const writtenQuality = (world: World, author: Character, subject: string, dropped = 0): Total => {
  const { rules } = world
  const base = reckon(
    rules,
    'bookQuality',
    total('Quality', [
      ...characteristic(world, author, 'com').terms,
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

export const writingPace = (world: World, author: Character, language: string): Total =>
  total('Points this season', [
    ...characteristic(world, author, 'com').terms,
    ...scoreInUse(world.rules, author, language, ['writing']).terms,
  ])

/** The library may hold tractatus from before the saga began. */
const tractatusWritten = ({ state }: World, author: Character, subject: string): number =>
  new Set([
    ...[...author.written].filter(([, on]) => on === subject).map(([id]) => id),
    ...[...state.books]
      .filter(
        ([, book]) => book.kind === 'tractatus' && book.authorId === author.id && book.subject === subject,
      )
      .map(([id, book]) => textOf(id, book)),
  ]).size

export const manuscript: Procedures['manuscript'] = (world, author, draft): Manuscript => {
  const { rules } = world
  const { subject, language } = draft
  const warnings =
    score(rules, author, subject) < leastToWrite(subject)
      ? [`Writing on ${subject} needs a score of ${leastToWrite(subject)}.`]
      : []
  if (draft.book === 'summa') {
    const highest = highestLevel(rules, author, subject)
    const level = draft.level ?? Math.max(1, highest.value)
    const quality = writtenQuality(world, author, subject, Math.max(0, highest.value - level))
    const work = { points: summaPoints(subject, level), pace: writingPace(world, author, language) }
    return { level, highest, quality, work, warnings }
  }
  const written = tractatusWritten(world, author, subject)
  if (draft.book === 'liber') warnings.push('This edition has no libri quaestionum.')
  else if (written >= tractatusQuota(rules, author, subject))
    warnings.push(
      `${author.name} has written ${counted(written, 'tractatus', 'tractatus')} on ${subject}, all that the score allows.`,
    )
  return { quality: writtenQuality(world, author, subject), warnings }
}

export const copyingPace = (rules: Ruleset, scribe: Character): Total =>
  total('Points this season', [
    figure(rules, 'copyingBase', 'Copying'),
    ...scoreInUse(rules, scribe, SCRIBE, ['copying']).terms,
  ])
