import type { ActivityOf } from '#shared/activities'
import { isArt } from '#shared/arts'
import { type Book, describeBook } from '#shared/book'
import { counted, folded } from '#shared/words'
import {
  FLUENCY,
  highestSumma,
  summaPoints,
  textOf,
  tractatusQuota,
  writingPace,
  writtenQuality,
} from '../books'
import { expose, lostMonths } from '../learning'
import type { Outcome } from '../outcome'
import { workOn } from '../projects'
import type { Context } from '../ruleset'
import { score } from '../scores'
import { type Character, characterIn } from '../state'
import { adjusted, bonusOf, reckon, term, total } from '../total'
import type { ActivityRule } from './activity'
import { subjectsFor, unfinished } from './subjects'

type Writing = ActivityOf<'write'>

const leastToWrite = (subject: string): number => (isArt(subject) ? 5 : 2)

const shelve = (
  input: Writing,
  { id }: Context,
  out: Outcome,
  author: Character,
  figures: Pick<Book, 'level' | 'quality'>,
): void => {
  const { title, subject, language } = input
  const book: Book = {
    title,
    kind: input.book,
    subject,
    ...figures,
    author: author.name,
    language,
    copies: 1,
    authorId: author.id,
  }
  out.register({ list: 'books', key: `b${id}`, value: book })
  if (book.kind === 'tractatus') out.hold(author, { list: 'written', key: `b${id}`, value: subject })
  out.line(author).details.push(`Finished · ${describeBook(book).toLowerCase()}`)
  out.news.push(`${author.name} finished ${title}, on ${subject} (${describeBook(book).toLowerCase()}).`)
}

const summa = (input: Writing, context: Context, out: Outcome, author: Character): void => {
  const { rules, state } = context
  const key = `summa ${folded(input.title)}`
  const begun = author.projects.get(key)
  if (
    !begun &&
    [...state.books.values()].some((book) => book.authorId === author.id && book.title === input.title)
  )
    return out.warn(author, `${input.title} is already finished. Give a new book a new title.`)
  const highest = highestSumma(rules, author, input.subject)
  const level = begun ? begun.needed / summaPoints(input.subject, 1) : (input.level ?? Math.max(1, highest))
  if (!begun && level > highest)
    out.warn(author, `${author.name} can write on ${input.subject} up to level ${highest}.`)
  const quality = adjusted(writtenQuality(context, author, input.subject, level), bonusOf(input))
  const pace = reckon(
    rules,
    'writingPoints',
    writingPace(context, author, input.language),
    { who: author },
    lostMonths(input.monthsLost),
  )
  out.line(author).totals.push(...(begun ? [] : [quality]), pace)
  const { who, title, subject, language } = input
  const resume: Writing = { kind: 'write', who, title, book: 'summa', subject, level, language }
  const project = workOn(
    out,
    author,
    key,
    { label: `Writing ${title}`, needed: summaPoints(subject, level), quality: quality.value, resume },
    pace.value,
  )
  if (project.finished)
    shelve(input, context, out, author, { level, quality: Math.max(0, project.quality ?? 0) })
}

const tractatus = (input: Writing, context: Context, out: Outcome, author: Character): void => {
  const quota = tractatusQuota(context.rules, author, input.subject)
  // The library may hold tractatus from before the saga began.
  const shelved = [...context.state.books].filter(
    ([, book]) => book.kind === 'tractatus' && book.authorId === author.id && book.subject === input.subject,
  )
  const written = new Set([
    ...[...author.written].filter(([, subject]) => subject === input.subject).map(([id]) => id),
    ...shelved.map(([id, book]) => textOf(id, book)),
  ]).size
  if (written >= quota)
    out.warn(
      author,
      `${author.name} has written ${counted(written, 'tractatus', 'tractatus')} on ${input.subject}, all that the score allows.`,
    )
  const quality = adjusted(writtenQuality(context, author, input.subject), bonusOf(input))
  const pace = adjusted(total('Months of writing', [term('A season', 3)]), lostMonths(input.monthsLost))
  out.line(author).totals.push(quality)
  const { who, title, subject, language } = input
  const resume: Writing = { kind: 'write', who, title, book: 'tractatus', subject, language }
  const project = workOn(
    out,
    author,
    `tractatus ${folded(title)}`,
    { label: `Writing ${title}`, needed: 3, quality: quality.value, resume },
    pace.value,
  )
  if (project.finished) shelve(input, context, out, author, { quality: Math.max(0, project.quality ?? 0) })
}

export const write: ActivityRule<Writing> = {
  tone: 'books',
  free: true,
  verbs: {
    write: (asking) => {
      const { rules, who } = asking
      const [, kind = '', text = ''] =
        /^(?:a +)?(?:(summa|tractatus) *)?(?:on +)?(.*)$/i.exec(asking.text) ?? []
      const fresh = subjectsFor(who, text, { arts: true })
        .filter((subject) => score(rules, who, subject) >= leastToWrite(subject))
        .flatMap((subject) =>
          (['tractatus', 'summa'] as const)
            .filter((book) => !kind || book === kind.toLowerCase())
            .map((book) => ({
              activity: {
                kind: 'write' as const,
                who: who.id,
                title: `${who.name}’s ${book} on ${subject}`,
                book,
                subject,
                language: 'Latin',
              },
              title: `Write a ${book} on ${subject}`,
            })),
        )
      return [...unfinished(asking, 'write'), ...fresh]
    },
  },
  resolve(input, context, out) {
    const { state, rules } = context
    const author = characterIn(state, input.who)
    out.summary = `${author.name} writes ${input.title}`
    out.line(author, `Write ${input.title}`)
    if (score(rules, author, input.subject) < leastToWrite(input.subject))
      out.warn(author, `Writing on ${input.subject} needs a score of ${leastToWrite(input.subject)}.`)
    if (score(rules, author, input.language) < FLUENCY.write)
      out.warn(author, `Writing needs ${input.language} ${FLUENCY.write}.`)
    ;(input.book === 'summa' ? summa : tractatus)(input, context, out, author)
    expose(context, out, author, input.exposure?.length ? input.exposure : [input.language], {
      monthsLost: input.monthsLost,
      xp: input.xp,
    })
  },
}
