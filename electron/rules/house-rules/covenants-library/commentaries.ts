import { z } from 'zod'
import { bookIn, characterIn, type State } from '#rules/engine/state'
import { textOf } from '#rules/game/books/writing'
import { totalIn } from '#rules/house-rules/example-total'
import type { Book } from '#shared/book'
import type { Input } from '#shared/entry'
import { houseRule } from '../house-rule'
import { FIFTH_ONLY, markWritten } from './books'

/** The summa of a commentary, even if the library has lost it. `text` is what all its copies share. */
const summaOf = (state: State, id?: string): (Book & { text: string }) | undefined => {
  const book = id ? (state.books.get(id) ?? state.lostBooks.get(id)?.book) : undefined
  return id && book ? { ...book, text: textOf(id, book) } : undefined
}

/** The summa on which this writes a commentary, if that is what it does. */
const commentedOn = (state: State, input?: Input): string | undefined => {
  if (input?.kind !== 'write' || input.book !== 'tractatus') return undefined
  const summa = summaOf(state, input.commentOn)
  return summa?.kind === 'summa' && summa.subject === input.subject ? summa.text : undefined
}

export const commentaries = houseRule({
  id: 'commentaries',
  title: 'Commentaries',
  summary:
    'A commentary is a tractatus on a summa, with 1 more Quality. It teaches nothing until the reader has spent a season with that summa.',
  ours: 'It has the summa’s subject, and counts among its author’s tractatus. The summa’s own author need not read it first. A season with a summa counts even if it had nothing more to teach.',
  settings: z.object({}),
  notIn: FIFTH_ONLY,
  example: {
    of: 'A maga with Communication +1 writes a commentary on a summa',
    shows(sandbox) {
      sandbox.magus('Maga', { counts: { com: 1 }, scores: { Ignem: 10 } })
      const commentOn = sandbox.book({ subject: 'Ignem', level: 15, quality: 10 })
      const text = { title: 'Notes on the Flame', book: 'tractatus', subject: 'Ignem', commentOn } as const
      return totalIn(sandbox.preview({ kind: 'write', who: 'Maga', ...text }).account, 'Quality')
    },
  },
  workings: (_settings, when) => ({
    adjust: {
      bookQuality: ({ doing }) => (commentedOn(when.state, doing) ? [{ label: 'A commentary', add: 1 }] : []),
    },
    spentFor({ state }, reader, _id, book, reason) {
      const summa = book.kind === 'tractatus' ? summaOf(state, book.commentOn) : undefined
      const isReady = !summa || reader.read.has(summa.text) || summa.authorId === reader.id
      return reason ?? (isReady ? undefined : `A commentary is for those who have read ${summa.title}`)
    },
    after(input, { state, season }, out) {
      if (input.kind === 'write') {
        const [who, commentOn] = [characterIn(state, input.who), commentedOn(state, input)]
        if (input.commentOn && !commentOn)
          out.warn(who, 'A commentary is a tractatus on a summa of the same subject, and this is not.')
        markWritten(out, who, { commentOn })
      }
      if (input.kind !== 'read' || out.gains.some(({ xp }) => xp > 0)) return
      const book = bookIn(state, input.book)
      const text = textOf(input.book, book)
      if (
        book.quality &&
        [...state.books.values()].some(({ commentOn }) => summaOf(state, commentOn)?.text === text)
      )
        out.hold(characterIn(state, input.who), { list: 'read', key: text, value: season })
    },
    bookPage({ state }, id, book) {
      const on = summaOf(state, book.commentOn)
      const own = [...state.books.values()].filter(
        ({ commentOn }) => summaOf(state, commentOn)?.text === textOf(id, book),
      )
      return {
        facts: [
          ...(on ? [{ label: 'Commentary on', value: on.title }] : []),
          ...(own.length
            ? [{ label: 'Commentaries', value: [...new Set(own.map(({ title }) => title))].join('; ') }]
            : []),
        ],
      }
    },
  }),
})
