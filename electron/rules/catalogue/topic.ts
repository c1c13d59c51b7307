import type { State } from '#rules/engine/state'
import type { Topic } from '#rules/engine/topic'
import type { EventRule } from '#rules/engine/rule'
import { RULEBOOK_IDS, type RulebookId, RULEBOOKS, USUAL_RULEBOOKS } from '#shared/rulebooks'
import { listed } from '#shared/words'
import type { Catalogue } from './catalogue'

/** A saga's choice of books. */

const chosenIn = ({ rulebooks }: State): RulebookId[] =>
  RULEBOOK_IDS.filter((book) => book === 'core' || (rulebooks.get(book) ?? USUAL_RULEBOOKS.includes(book)))

export const withChosenBooks = (catalogue: Catalogue, state: State): Catalogue =>
  state.rulebooks.size ? catalogue.offering(chosenIn(state)) : catalogue

const MOST_NAMED = 4

const choose: EventRule<'rulebooks'> = ({ on, off }, _context, out) => {
  for (const key of on) out.register({ list: 'rulebooks', key, value: true })
  for (const key of off) out.register({ list: 'rulebooks', key, value: false })
  const told = (books: RulebookId[], verb: string): string[] => {
    const titles =
      books.length > MOST_NAMED ? `${books.length} books` : listed(books.map((id) => RULEBOOKS[id]))
    return books.length ? [`${verb} ${titles}`] : []
  }
  out.summary = `The saga ${[...told(on, 'takes up'), ...told(off, 'puts aside')].join(', and ')}`
  out.news.push(`${out.summary}.`)
}

export const rulebooks = { events: { rulebooks: choose } } satisfies Topic
