import type { FoundPassage, RulebookIndex } from '#db/rulebooks'
import { stemsOf } from '#rules/catalogue/names'
import type { Source } from '#shared/contract/shelf'
import { type RulebookId, RULEBOOKS, rulebooksNamed } from '#shared/rulebooks'
import { folded } from '#shared/words'

/** Finding passages on the shelf, the best first. */

/** What the books put after a name: "Periapt — Minor Mystery Virtue", "Glamour (Major Illusion Mystery)". */
const SIZE_AND_SORT = /\s(?:[-–—]\s.*(?:virtue|flaw|ability)|\((?:minor|major) [^()]*mystery\))$/i

/** "The Enigma" and "ENIGMA" are one heading. */
export const keyOf = (heading: string): string => stemsOf(heading.replace(SIZE_AND_SORT, '')).join(' ')

/** The words of a question that say nothing of its subject. */
const ASKING = new Set(
  'a an and are can do does for how i in is of on the to what when with work works'.split(' '),
)

const wordsOf = (text: string): string[] => (text.match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, 30)

/** Whether a book on the shelf is that one of the open books, by its title or by the name of its file. */
const isBook = ({ title, file }: { title: string; file: string }, book: RulebookId): boolean =>
  folded(title).startsWith(folded(RULEBOOKS[book])) ||
  [title, file].some((name) => rulebooksNamed(name).join() === book)

const first = (passages: FoundPassage[], fits: (passage: FoundPassage) => boolean): FoundPassage[] =>
  passages.toSorted((a, b) => Number(fits(b)) - Number(fits(a)))

/** Where a supplement and the core book have the same heading, the core book stands. */
const headed = (index: RulebookIndex, heading: string): FoundPassage[] =>
  first(index.headed(keyOf(heading), 200), ({ book }) => /^ars magica/i.test(book))

export const passagesWith = (index: RulebookIndex, typed: string, most: number): FoundPassage[] => {
  const all = wordsOf(typed)
  const telling = all.filter((word) => !ASKING.has(folded(word)))
  const words = telling.length ? telling : all
  if (!words.length) return []
  const best = index.matching(words, 'AND', most)
  return [...headed(index, typed), ...(best.length ? best : index.matching(words, 'OR', most))]
}

const LISTINGS = /contents|index|^list of|reference guide/i

/** Its own book comes first, and there its own chapter. Many a spell has no heading, and is found as a phrase. */
export const passagesAt = (index: RulebookIndex, { heading, book, chapter }: Source): FoundPassage[] => {
  const own = index.titles().find((one) => isBook(one, book))?.title
  const chapterTitle = folded(chapter.replace(/^.*?: /, ''))
  const named = headed(index, heading)
  // "Aura, major" is printed as "Aura", and "Creo (Cr)" has a motto after it.
  const phrases = new Set([heading, heading.replace(/,[^,]*$|\s*\([^()]*\)| Guidelines$/g, '')])
  const inOwn = [
    ...named.filter((passage) => passage.book === own),
    ...[...phrases].flatMap((phrase) =>
      own && wordsOf(phrase).length ? index.phrased(wordsOf(phrase), own, 40) : [],
    ),
  ].filter((passage) => !LISTINGS.test(passage.heading) && !LISTINGS.test(passage.chapter))
  const [best, ...mentions] = first(
    inOwn,
    (passage) => named.includes(passage) || folded(passage.chapter).includes(chapterTitle),
  )
  const inChapter = first(
    inOwn.filter((passage) => named.includes(passage)),
    (passage) => folded(passage.chapter).includes(chapterTitle),
  )
  return [...inChapter, ...(best ? [best] : []), ...named, ...mentions]
}
