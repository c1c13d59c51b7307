import { type Printed, RULEBOOK_IDS, type RulebookId } from '#shared/rulebooks'
import { folded } from '#shared/words'

/** One book's items of one kind, under the headings of its chapters. */
export type Chapters<One> = Record<string, readonly One[]>

/** Which books have items of a kind. Each is a function, so that nothing is built until the kind is asked for. */
export type Contents<One> = Partial<Record<RulebookId, () => Chapters<One>>>

/**
 * Every book's items, each with its book and chapter. Of two with one name, the earlier book's stands.
 * `begun` are those of a book that has been gathered already, which stay the very same objects.
 */
export const gathered = <One extends { name: string }>(
  contents: Contents<One>,
  begun: readonly (One & Printed)[] = [],
): (One & Printed)[] => {
  const byName = new Map(begun.map((item) => [folded(item.name), item]))
  for (const book of RULEBOOK_IDS)
    for (const [chapter, items] of Object.entries(contents[book]?.() ?? {}))
      for (const item of items) {
        const earlier = byName.get(folded(item.name))
        if (!earlier) byName.set(folded(item.name), Object.assign({}, item, { book, chapter }))
        else if (earlier.book !== book) earlier.alsoIn = [...(earlier.alsoIn ?? []), book]
      }
  return [...byName.values()]
}
