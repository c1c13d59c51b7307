import { numbered } from '../numbering'
import type { Conversion } from './conversion'

/** Format 1 numbered an entry's books, lots and loose ends by their places. Each keeps the number that it had. */
export const numbersForThings = (): Conversion => ({
  entry(entry) {
    const { id, input, effects } = entry
    if (input.kind !== 'bookTrade') return void (entry.input = numbered(input))
    // It counted among a trade's books those of which a copy was given away.
    const books = effects.flatMap((effect) => {
      const isBook = effect.op === 'register' && effect.put.list === 'books'
      const [stem, number = 1] = isBook ? effect.put.key.split('.') : []
      return stem === `b${id}` ? Number(number) : []
    })
    entry.input = numbered(input, books.length ? { ...input, made: { books } } : input)
  },
})
