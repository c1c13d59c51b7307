import { z } from 'zod'
import { bookIn, type Character, characterIn } from '#rules/engine/state'
import { textOf } from '#rules/game/books/writing'
import { totalIn } from '#rules/house-rules/example-total'
import { counted } from '#shared/words'
import { houseRule } from '../house-rule'
import { FIFTH_ONLY } from './books'

const timesStudied = (who: Character, text: string): number =>
  who.realiaStudied.get(text) ?? Number(who.read.has(text))

export const realia = houseRule({
  id: 'realia',
  title: 'Realia',
  summary:
    'A collection of specimens is studied as a tractatus: of Quality 1 with one, 2 with two, 3 with four, and so on. It can be studied as many times as its Quality.',
  ours: 'It needs no language, and cannot be copied. When it grows to a higher Quality, it can be studied once more.',
  settings: z.object({}),
  notIn: FIFTH_ONLY,
  example: {
    of: 'A second season with a collection of eight rare stones',
    shows(sandbox) {
      sandbox.magus('Maga')
      const season = {
        kind: 'read',
        who: 'Maga',
        book: sandbox.book({ subject: 'Terram', specimens: 8 }),
      } as const
      sandbox.play(season)
      return totalIn(sandbox.preview(season).account, 'Experience')
    },
  },
  workings: () => ({
    spentFor(_world, reader, id, book, reason) {
      if (!book.specimens) return reason
      const times = timesStudied(reader, textOf(id, book))
      return times < (book.quality ?? 0)
        ? undefined
        : `Studied ${counted(times, 'time')}, all that its Quality allows`
    },
    after(input, { state }, out) {
      const book = input.kind === 'read' && bookIn(state, input.book)
      if (input.kind !== 'read' || !book || !book.specimens) return
      const [who, key] = [characterIn(state, input.who), textOf(input.book, book)]
      if (!out.effects.some((one) => one.op === 'hold' && one.put.list === 'read')) return
      const value = timesStudied(who, key) + 1
      out.hold(who, { list: 'realiaStudied', key, value })
      out.line(who).details.unshift(`Season ${value} of ${book.quality}`)
    },
    bookPage: (_world, _id, { specimens, quality = 0 }) => ({
      facts: specimens
        ? [{ label: 'Specimens', value: `${specimens}; Quality ${quality + 1} takes ${2 ** quality}` }]
        : [],
    }),
  }),
})
