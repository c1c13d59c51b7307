import { spentFor } from '#rules/game/books/read'
import { textOf } from '#rules/game/books/writing'
import { DiceRoller } from '#rules/engine/dice'
import { borrowerOf, loansOf } from '#rules/game/books/shelves'
import { resolve } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import { characterIn, nameOf, type State } from '#rules/engine/state'
import { type Book, holdsSpell } from '#shared/book'
import type { BookRow } from '#shared/contract/journal'
import type { CatalogueRow, ReadingList } from '#shared/contract/books'
import { COVENANT } from '#shared/covenant'
import { alphabetical } from '#shared/words'

export const ownerOf = (state: State, { owner = COVENANT, lender }: Book): string =>
  lender ?? (owner === COVENANT ? 'Covenant' : nameOf(state, owner))

/** Every book that the saga has had so far. */
export const catalogueOf = (state: State): CatalogueRow[] => {
  const row = (id: string, book: Book): CatalogueRow => ({
    ...book,
    id,
    ownerName: ownerOf(state, book),
    loans: loansOf(state, id).map(([key, loan]) => ({
      id: key,
      to: borrowerOf(state, loan),
      since: loan.since,
      due: loan.due,
    })),
  })
  return [
    ...[...state.books].map(([id, book]) => row(id, book)),
    ...[...state.lostBooks].map(([id, { book, ...gone }]) => ({ ...row(id, book), loans: [], gone })),
  ]
}

/** What a season with each book would give, by the rule that the Seasons grid uses. */
export const readingList = (world: World, who: string): ReadingList => {
  const reader = characterIn(world.state, who)
  const { best, outgrown }: ReadingList = { best: [], outgrown: [] }
  for (const [id, text] of world.state.books) {
    if (holdsSpell(text) || !text.copies) continue
    const book = { id, ...text }
    const why = spentFor(world, reader, id, text)
    if (why) {
      outgrown.push({ book, why })
      continue
    }
    const { account } = resolve({ kind: 'read', who, book: id }, { id: 0, dice: new DiceRoller(), ...world })
    const [gain] = account.gains
    const total = account.lines[0]?.totals[0]
    if (gain && total) best.push({ book, gain, total, warnings: account.warnings.map((one) => one.text) })
  }
  best.sort(
    (a, b) =>
      Number(a.warnings.length > 0) - Number(b.warnings.length > 0) ||
      b.gain.xp - a.gain.xp ||
      alphabetical(a.book.title, b.book.title),
  )
  outgrown.sort((a, b) => alphabetical(a.book.title, b.book.title))
  // A text is listed once, by its best copy.
  const seen = new Set<string>()
  const first = ({ book }: { book: BookRow }): boolean => {
    const text = textOf(book.id, book)
    return !seen.has(text) && Boolean(seen.add(text))
  }
  return { best: best.filter(first), outgrown: outgrown.filter(first) }
}
