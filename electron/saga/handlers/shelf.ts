import { findTrait } from '#rules/catalogue/index'
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { type FoundPassage, RulebookIndex } from '#db/rulebooks'
import { isCorruption } from '#db/troubles'
import { stemsOf } from '#rules/catalogue/names'
import type { shelf } from '#shared/contract/shelf'
import { Refusal } from '#shared/refusal'
import { alphabetical, folded, listed } from '#shared/words'
import type { Session } from '../session'
import type { Handlers } from './handler'

const pathIn = ({ surroundings }: Session): string => join(surroundings.home, 'rulebooks.sqlite')

const onShelf = <T>(session: Session, work: (index: RulebookIndex) => T): T => {
  let index: RulebookIndex | undefined
  try {
    return work((index = new RulebookIndex(pathIn(session))))
  } catch (cause) {
    if (!isCorruption(cause)) throw cause
    throw new Refusal(`The shelf is damaged. Delete ${pathIn(session)}, and add your books again.`, { cause })
  } finally {
    index?.close()
  }
}

/** "The Enigma" and "ENIGMA" are one heading. */
const keyOf = (heading: string): string => stemsOf(heading).join(' ')

/** The words of a question that say nothing of its subject. */
const ASKING = new Set(
  'a an and are can do does for how i in is of on the to what when with work works'.split(' '),
)

/** Where a supplement and the core book have the same heading, the core book stands. */
const coreFirst = (passages: FoundPassage[]): FoundPassage[] =>
  passages.toSorted((a, b) => Number(/^ars magica/i.test(b.book)) - Number(/^ars magica/i.test(a.book)))

export const shelfHandlers: Handlers<typeof shelf> = {
  'shelf.list': (session) =>
    (existsSync(pathIn(session)) ? onShelf(session, (index) => index.books()) : [])
      .map(({ title, passages }) => ({ title, passages }))
      .sort((a, b) => alphabetical(a.title, b.title)),

  'shelf.add': async (session, { file }) => {
    const { readRulebook } = await import('#import/rulebook')
    const book = readRulebook(file)
    const name = basename(file.name)
    return onShelf(session, (index) => {
      // Two pages may both be headed "House Rules", and neither must push the other off.
      const isAnother = index.books().some((one) => one.title === book.title && one.file !== name)
      const title = isAnother ? `${book.title} (${name})` : book.title
      index.put(
        title,
        name,
        book.passages.map((passage) => ({ ...passage, key: keyOf(passage.heading) })),
      )
      return { title, passages: book.passages.length }
    })
  },

  'shelf.remove': (session, { title }) =>
    onShelf(session, (index) => {
      const titles = index.books().map((book) => book.title)
      const meant = titles.find((one) => one === title) ?? titles.find((one) => folded(one) === folded(title))
      if (!meant)
        throw new Refusal(
          `“${title}” is not on the shelf. ${titles.length ? `It holds ${listed(titles)}.` : 'It is empty.'}`,
        )
      index.remove(meant)
      return null
    }),

  'shelf.lookup': (session, { words: typed, most }) => {
    const all = (typed.match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, 30)
    const telling = all.filter((word) => !ASKING.has(folded(word)))
    const words = telling.length ? telling : all
    if (!words.length || !existsSync(pathIn(session))) return []
    // "Affinity with Ignem" stands under "Affinity with (Art)".
    const headings = [typed, findTrait(typed.slice(0, 200))?.entry.name ?? []].flat()
    return onShelf(session, (index) => {
      const best = index.matching(words, 'AND', most)
      const found = [
        ...headings.flatMap((heading) => coreFirst(index.headed(keyOf(heading), 50))),
        ...(best.length ? best : index.matching(words, 'OR', most)),
      ]
      return [...new Map(found.map(({ id, ...passage }) => [id, passage])).values()].slice(0, most)
    })
  },
}
