import { z } from 'zod'
import type { ActivityRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { bookIn, type Character, characterIn, type State } from '#rules/engine/state'
import { textOf, tractatusQuota } from '#rules/game/books/writing'
import { score } from '#rules/game/characters/scores'
import { expose } from '#rules/game/study/learning'
import type { ActivityOf } from '#shared/activities'
import { isArt } from '#shared/arts'
import { type Book, describeBook } from '#shared/book'
import { Refusal } from '#shared/refusal'
import { FLORILEGIA } from '#shared/topics/covenants-library'
import { counted, folded, matches } from '#shared/words'
import { houseRule } from '../house-rule'
import { requireRule } from '../required'
import { FIFTH_ONLY, improve } from './books'

const TITLE = 'Florilegia'

/** What the editor needs for each bonus: a score, and so many tractatus to choose from for each that is included. */
const GRADES = [
  { bonus: 2, art: 35, ability: 10, choice: 5 },
  { bonus: 1, art: 20, ability: 6, choice: 2 },
] as const

const isTractatus = ({ kind, specimens }: Book): boolean => kind === 'tractatus' && !specimens
const tractatus = (many: number): string => counted(many, 'tractatus', 'tractatus')

/** The best copy of each tractatus on a subject, the best first. */
const collectionOn = (state: State, subject: string): string[] => {
  const copies = [...state.books]
    .filter(
      ([, book]) => isTractatus(book) && book.subject === subject && book.copies > 0 && book.quality !== 0,
    )
    .sort(([, a], [, b]) => (a.quality ?? 0) - (b.quality ?? 0))
  const best = new Map(copies.map(([id, book]) => [textOf(id, book), id]))
  return copies
    .map(([id]) => id)
    .filter((id) => [...best.values()].includes(id))
    .reverse()
}

/** The bonus, or else why there is none. */
const graded = ({ state, rules }: World, who: Character, subject: string, many: number): number | string => {
  const [held, quota, collection] = [
    score(rules, who, subject),
    tractatusQuota(rules, who, subject),
    collectionOn(state, subject).length,
  ]
  const least = (grade: (typeof GRADES)[number]): number => (isArt(subject) ? grade.art : grade.ability)
  const [, lowest] = GRADES
  if (held < least(lowest)) return `Editing a florilegium takes ${subject} ${least(lowest)}.`
  if (many > quota) return `${who.name} can collect ${tractatus(quota)} on ${subject}.`
  return (
    GRADES.find((grade) => held >= least(grade) && collection >= grade.choice * many)?.bonus ??
    `To choose ${many} takes a library with ${tractatus(lowest.choice * many)} on ${subject}, and this has ${collection}.`
  )
}

export const florilegium: ActivityRule<ActivityOf<'florilegium'>> = {
  tone: 'books',
  free: true,
  verbs: {
    florilegium: ({ state, rules, who, text }) =>
      [...new Set([...state.books.values()].filter(isTractatus).map(({ subject }) => subject))]
        .filter((subject) => matches(subject, text.replace(/^on +/i, '')))
        .flatMap((subject) => {
          const collection = collectionOn(state, subject)
          const loose = collection.filter((id) => !bookIn(state, id).volume && !bookIn(state, id).resonance)
          const books = loose.slice(
            0,
            Math.min(tractatusQuota(rules, who, subject), Math.floor(collection.length / 2)),
          )
          const title = `${who.name}’s florilegium on ${subject}`
          return books.length > 1
            ? {
                activity: { kind: 'florilegium' as const, who: who.id, title, books },
                title: `Assemble ${tractatus(books.length)} on ${subject}`,
              }
            : []
        }),
  },
  books: ({ books }) => [...new Set(books)],
  resolve(input, context, out) {
    const { state } = context
    requireRule(state, FLORILEGIA, TITLE)
    const who = characterIn(state, input.who)
    const chosen = [...new Map(input.books.map((id) => [textOf(id, bookIn(state, id)), id])).values()]
    const books = chosen.map((id) => bookIn(state, id))
    const [{ subject } = { subject: '' }] = books
    if (books.length < 2 || books.some((book) => !isTractatus(book) || book.subject !== subject))
      throw new Refusal('A florilegium is made of two or more different tractatus on one subject.')
    out.summary = `${who.name} assembles ${input.title}`
    const line = out.line(who, `Assemble ${input.title}`)
    const isTaken = [...state.books].some(
      ([id, { volume = '' }]) => !chosen.includes(id) && folded(volume) === folded(input.title),
    )
    const bonus = isTaken
      ? `Another volume is called ${input.title}. Give this one a new title.`
      : graded(context, who, subject, books.length)
    if (typeof bonus === 'string') out.warn(who, bonus)
    else {
      for (const id of chosen) {
        const { title, resonance, florilegium: had = 0 } = bookIn(state, id)
        if (resonance) out.warn(who, `${title} has resonant materials, and gains nothing more.`)
        const gain = resonance ? 0 : bonus
        improve(context, out, id, gain - had, { florilegium: gain, volume: input.title })
      }
      line.details.push(`${tractatus(books.length)}, Quality +${bonus}`)
      out.news.push(`${who.name} assembled ${input.title}, a florilegium on ${subject}.`)
    }
    expose(context, out, who, input.exposure?.length ? input.exposure : [subject], input)
  },
}

export const florilegia = houseRule({
  id: 'florilegia',
  title: TITLE,
  summary:
    'In a season, an editor binds together as many tractatus on one subject as she could write. Each gains 1 Quality if she has the Art at 20 or the Ability at 6, and twice as many to choose from. With 35 or 10, and five times as many, each gains 2.',
  ours: 'The library’s own tractatus are bound, and become one volume, which one person can use at a time. Have copies made first to keep them apart as well. A copy of one has none of the bonus.',
  settings: z.object({}),
  notIn: FIFTH_ONLY,
  example: {
    of: 'A maga with Ignem 20 binds two of the library’s four tractatus of Quality 8',
    shows(sandbox, on) {
      sandbox.magus('Maga', { scores: { Ignem: 20 } })
      const books = [1, 2, 3, 4]
        .map(() => sandbox.book({ kind: 'tractatus', subject: 'Ignem', quality: 8 }))
        .slice(0, 2)
      if (on) sandbox.play({ kind: 'florilegium', who: 'Maga', title: 'Flores Ignis', books })
      return describeBook(bookIn(sandbox.state, books[0] ?? ''))
    },
  },
  workings: () => ({
    bookPage: (_world, _id, { florilegium }) => ({
      facts: florilegium ? [{ label: 'Florilegium', value: `+${florilegium}` }] : [],
    }),
  }),
})
