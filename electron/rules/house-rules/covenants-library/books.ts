import { findAbility } from '#rules/catalogue/abilities'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { bookIn, type Character } from '#rules/engine/state'
import { textOf } from '#rules/game/books/writing'
import { isArt } from '#shared/arts'
import type { Book } from '#shared/book'
import { withFields } from '#shared/edits'
import { isMastery } from '#shared/spell'

/** What the pack's rules have in common. */

const WHY = 'Its figures are those of the 5th edition’s books.'
export const FIFTH_ONLY = { 3: WHY, 4: WHY }

/** On an Art or an Arcane Ability. */
export const isHermetic = ({ subject }: Book): boolean =>
  isArt(subject) || isMastery(subject) || findAbility(subject)?.type === 'arcane'

/** Changes one copy of a book, and raises its Quality. Where there are several, it is shelved apart from the others. */
export const improve = (
  context: Context,
  out: Outcome,
  id: string,
  by: number,
  change: Partial<Book>,
): void => {
  const book = bookIn(context.state, id)
  const better = withFields(book, { ...change, quality: (book.quality ?? 0) + by })
  if (book.copies <= 1) return out.register({ list: 'books', key: id, value: better })
  out.register({ list: 'books', key: id, value: { ...book, copies: book.copies - 1 } })
  const apart = withFields(better, { copies: 1, copyOf: textOf(id, book), volume: change.volume })
  out.register({ list: 'books', key: `b${context.id}.${id}`, value: apart })
}

/** Gives the book that an entry writes these fields. Where it takes several seasons, those of the first stand. */
export const markWritten = (out: Outcome, author: Character, fields: Partial<Book>): void => {
  const puts = out.effects.flatMap((effect) => ('put' in effect ? effect.put : []))
  const work = puts.find((put) => put.list === 'projects')
  const begun = work && (author.projects.get(work.key)?.resume as Partial<Book> | undefined)
  const settled = Object.fromEntries(
    Object.keys(fields).map((key) => [key, (begun ?? fields)[key as keyof Book]]),
  )
  if (work?.value) work.value.resume = withFields(work.value.resume as object, settled)
  for (const put of puts) if (put.list === 'books' && put.value) put.value = withFields(put.value, settled)
}
