import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule, Candidate, CellQuery } from '#rules/engine/rule'
import { type Character, characterIn } from '#rules/engine/state'
import { adjusted, bonusOf, reckon, term, total } from '#rules/engine/total'
import { monthsLostBy } from '#rules/game/characters/lost-time'
import { workOn } from '#rules/game/characters/projects'
import { score } from '#rules/game/characters/scores'
import { expose, lostMonths } from '#rules/game/study/learning'
import { subjectsFor, unfinished } from '#rules/game/study/subjects'
import type { ActivityOf } from '#shared/activities'
import { type Book, BOOK_KINDS, describeBook } from '#shared/book'
import { withoutUndefined } from '#shared/collections'
import { folded } from '#shared/words'
import { type Draft, leastToWrite } from './writing'

type Writing = ActivityOf<'write' | 'writeLiber'>

const MONTHS = 3

const shelve = (
  { title, book: kind, subject, language }: Draft,
  { id }: Context,
  out: Outcome,
  author: Character,
  figures: Pick<Book, 'level' | 'quality' | 'spell'>,
): void => {
  const book: Book = {
    title,
    kind,
    subject,
    ...withoutUndefined(figures),
    author: author.name,
    language,
    copies: 1,
    authorId: author.id,
  }
  out.register({ list: 'books', key: `b${id}`, value: book })
  if (kind === 'tractatus') out.hold(author, { list: 'written', key: `b${id}`, value: subject })
  out.line(author).details.push(`Finished · ${describeBook(book).toLowerCase()}`)
  out.news.push(`${author.name} finished ${title}, on ${subject} (${describeBook(book).toLowerCase()}).`)
}

const compose = (input: Writing, context: Context, out: Outcome, author: Character): void => {
  const { rules, state } = context
  const { kind, who, title, subject, language } = input
  const book = input.kind === 'write' ? input.book : 'liber'
  const key = `${book} ${folded(title)}`
  const begun = author.projects.get(key)
  const finished = [...state.books.values()].some(
    (one) => one.authorId === author.id && folded(one.title) === folded(title),
  )
  if (book === 'summa' && !begun && finished)
    return out.warn(author, `${title} is already finished. Give a new book a new title.`)
  const asked = (begun?.resume as Writing | undefined)?.level ?? input.level
  const draft: Draft = { title, book, subject, language, level: asked }
  const plan = rules.procedures.manuscript(context, author, draft)
  const { level, highest, work, spell, tags = [] } = plan
  for (const warning of plan.warnings) out.warn(author, warning)
  if (!begun && highest && (level ?? 0) > highest.value)
    out.warn(author, `${author.name} can write on ${subject} up to level ${highest.value}.`)
  const quality = plan.quality && adjusted(plan.quality, bonusOf(input))
  const situation = {
    who: author,
    subjects: [subject],
    tags: [book, ...tags],
    figures: { level: level ?? 0, pace: work?.pace.value ?? 0 },
  }
  const lost = lostMonths(monthsLostBy(context, author, input.monthsLost))
  const pace = work
    ? reckon(rules, 'writingPoints', work.pace, situation, lost)
    : adjusted(total('Months of writing', [term('A season', MONTHS)]), lost)
  const needed =
    work &&
    reckon(rules, 'bookPoints', total('Points needed', [term(`Level ${level}`, work.points)]), situation)
  const settled = begun ? [] : [highest, needed]
  out.line(author).totals.push(...[!begun && quality, work && pace, ...settled].flatMap((one) => one || []))
  const resume = { kind, who, title, subject, level, language, ...(kind === 'write' && { book }) } as Writing
  const project = workOn(
    out,
    author,
    key,
    { label: `Writing ${title}`, needed: needed?.value ?? MONTHS, quality: quality?.value, resume },
    pace.value,
  )
  if (project.finished)
    shelve(draft, context, out, author, {
      level,
      quality: project.quality && Math.max(0, project.quality),
      spell,
    })
}

export const writeBook = (input: Writing, context: Context, out: Outcome): void => {
  const { state, rules } = context
  const author = characterIn(state, input.who)
  out.summary = `${author.name} writes ${input.title}`
  out.line(author, `Write ${input.title}`)
  const lacks = rules.procedures.illiteracy(rules, author, input.language, 'write')
  if (lacks) out.warn(author, `Writing needs ${lacks}.`)
  compose(input, context, out, author)
  expose(context, out, author, input.exposure?.length ? input.exposure : [input.language], {
    monthsLost: input.monthsLost,
    xp: input.xp,
  })
}

/** The books of these kinds that the typed words may mean: "a summa on Ignem". */
export const writingOffers = (
  { rules, who, text: typed }: CellQuery,
  kinds: readonly Draft['book'][],
): Candidate[] => {
  const [, kind = '', text = ''] =
    /^(?:a +)?(?:(summa|tractatus|liber)(?: quaestionum)? *)?(?:on +)?(.*)$/i.exec(typed) ?? []
  return subjectsFor(who, text, { arts: true })
    .filter((subject) => score(rules, who, subject) >= leastToWrite(subject))
    .flatMap((subject) =>
      kinds
        .filter((book) => rules.tables.bookKinds.includes(book) && (!kind || book === kind.toLowerCase()))
        .map((book): Candidate => {
          const name = BOOK_KINDS[book].toLowerCase()
          const about = {
            who: who.id,
            title: `${who.name}’s ${name} on ${subject}`,
            subject,
            language: 'Latin',
          }
          return {
            activity: book === 'liber' ? { kind: 'writeLiber', ...about } : { kind: 'write', book, ...about },
            title: `Write a ${name} on ${subject}`,
          }
        }),
    )
}

export const write: ActivityRule<ActivityOf<'write'>> = {
  tone: 'books',
  free: true,
  verbs: {
    write: (query) => [...unfinished(query, 'write'), ...writingOffers(query, ['tractatus', 'summa'])],
  },
  resolve: writeBook,
}
