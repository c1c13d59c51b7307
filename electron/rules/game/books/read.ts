import type { ActivityRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { bookIn, type Character, characterIn, xpIn } from '#rules/engine/state'
import { magusOf } from '#rules/game/characters/familiar'
import { score } from '#rules/game/characters/scores'
import { learn } from '#rules/game/study/learning'
import type { ActivityOf } from '#shared/activities'
import { type Book, describeBook, holdsSpell } from '#shared/book'
import { formatSeason } from '#shared/season'
import { matches } from '#shared/words'
import { awayFor } from './shelves'
import { textOf } from './writing'

declare module '#rules/engine/ruleset' {
  interface Variant {
    /** Revises why a book has nothing to give a reader. `reason` is the answer so far. */
    spentFor?(world: World, reader: Character, id: string, book: Book, reason?: string): string | undefined
  }
}

const usuallySpent = (
  { rules, opens }: World,
  reader: Character,
  id: string,
  book: Book,
): string | undefined => {
  if (book.kind === 'labText') return 'A Lab Text is used in the laboratory, not studied'
  if (book.kind === 'tablet') return 'A casting tablet is cast from, not studied'
  if (book.quality === 0) return 'A text of quality 0 is useless'
  if (book.kind === 'summa')
    return book.level !== undefined && score(rules, reader, book.subject) >= book.level
      ? 'Has nothing more to teach'
      : undefined
  if (book.authorId === reader.id) return 'An author learns nothing from their own book'
  const read = reader.read.get(textOf(id, book))
  return read === undefined ? undefined : `Read in ${formatSeason(read, opens)}`
}

/** Why a book has nothing to give this reader, if it has not. */
export const spentFor: typeof usuallySpent = (world, reader, id, book) =>
  world.rules.variants.reduce(
    (reason, variant) => (variant.spentFor ? variant.spentFor(world, reader, id, book, reason) : reason),
    usuallySpent(world, reader, id, book),
  )

export const read: ActivityRule<ActivityOf<'read'>> = {
  tone: 'books',
  free: true,
  verbs: {
    read: ({ state, who, text }) => {
      const books = [...state.books].filter(([, book]) => !holdsSpell(book))
      const bySubject = books.filter(([, book]) => matches(book.subject, text))
      const found = bySubject.length
        ? bySubject
        : books.filter(([, book]) => matches(`${book.title} ${book.subject}`, text))
      return found.map(([id, book]) => ({
        activity: { kind: 'read', who: who.id, book: id },
        title: book.title,
        detail: `${book.subject} · ${describeBook(book)}${book.copyOf ? ' · a copy' : ''}`,
      }))
    },
  },
  books: (input) => [input.book],
  resolve(input, context, out) {
    const { state, rules, season } = context
    const who = characterIn(state, input.who)
    const book = bookIn(state, input.book)
    out.summary = `${who.name} reads ${book.title}`
    out.line(who, `Read ${book.title}`)
    const spent = spentFor(context, who, input.book, book)
    if (spent) out.warn(who, `${spent}.`)
    const away = awayFor(state, input.book, who.id)
    if (away) out.warn(who, away)
    const { warning, ...study } = rules.procedures.bookStudy(who, book, rules)
    if (warning && !spent) out.warn(who, warning)
    const lacks = !book.specimens && rules.procedures.illiteracy(rules, who, book.language, 'read')
    // A familiar reads whatever its maga can.
    const magus = magusOf(state, who)
    if (lacks && (!magus || rules.procedures.illiteracy(rules, magus, book.language, 'read')))
      out.warn(who, `Reading needs ${lacks}.`)
    learn(
      context,
      out,
      who,
      {
        ...study,
        source: 'book',
        subject: book.subject,
        from: state.characters.get(book.authorId ?? ''),
        adjustments: [...(study.adjustments ?? []), ...(spent ? [{ label: spent, max: 0 }] : [])],
      },
      input,
    )
    // A season that gave nothing does not use up a tractatus.
    const subject = rules.procedures.abilityFor(book.subject, who)
    if (!spent && out.xpOf(who, subject) > xpIn(who, subject))
      out.hold(who, { list: 'read', key: textOf(input.book, book), value: season })
  },
}
