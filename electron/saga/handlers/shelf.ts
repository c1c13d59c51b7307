import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { RulebookIndex } from '#db/rulebooks'
import { isCorruption } from '#db/troubles'
import type { Passage, Question, shelf } from '#shared/contract/shelf'
import { Refusal } from '#shared/refusal'
import { alphabetical, folded, listed } from '#shared/words'
import type { Session } from '../session'
import { keyOf, passagesAt, passagesWith } from '../shelf/passages'
import { itemSource, sourceOf } from '../shelf/sources'
import type { Handlers } from './handler'

const pathIn = ({ surroundings }: Session): string => join(surroundings.home, 'rulebooks.sqlite')

const onShelf = <T>(session: Session, work: (index: RulebookIndex) => T): T => {
  let index: RulebookIndex | undefined
  try {
    return work((index = new RulebookIndex(pathIn(session))))
  } catch (cause) {
    if (!isCorruption(cause)) throw cause
    throw new Refusal(
      `The index of your rulebooks is damaged. Delete ${pathIn(session)}, and add your books again.`,
      { cause },
    )
  } finally {
    index?.close()
  }
}

const MOST_SHOWN = 8

/** What she typed may be a name: "Affinity with Ignem" stands under "Affinity with (Art)". */
const found = (index: RulebookIndex, question: Question, most: number): Passage[] => {
  const source = question.typed ? itemSource(question.words) : sourceOf(question)
  const cited = source ? passagesAt(index, source) : []
  const others = cited.length && !question.typed ? [] : passagesWith(index, question.words, most)
  // What merely mentions a name comes after what the search finds.
  const ranked = [...cited.slice(0, 1), ...(question.typed ? others : []), ...cited, ...others]
  return [...new Map(ranked.map(({ id, ...passage }) => [id, passage])).values()].slice(0, most)
}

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
      const isAnother = index.titles().some((one) => one.title === book.title && one.file !== name)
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
      const titles = index.titles().map((book) => book.title)
      const meant = titles.find((one) => one === title) ?? titles.find((one) => folded(one) === folded(title))
      if (!meant)
        throw new Refusal(
          `“${title}” is not on the shelf. ${titles.length ? `It holds ${listed(titles)}.` : 'It is empty.'}`,
        )
      index.remove(meant)
      return null
    }),

  'shelf.explain': (session, question) => {
    const source = sourceOf(question)
    return existsSync(pathIn(session))
      ? onShelf(session, (index) => ({
          source,
          passages: found(index, question, MOST_SHOWN),
          isEmpty: !index.titles().length,
        }))
      : { source, passages: [], isEmpty: true }
  },

  'shelf.lookup': (session, { words, most }) =>
    existsSync(pathIn(session))
      ? onShelf(session, (index) => found(index, { words, typed: true }, most))
      : [],
}
