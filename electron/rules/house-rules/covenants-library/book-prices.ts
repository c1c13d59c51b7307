import { z } from 'zod'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { bookIn, tidy } from '#rules/engine/state'
import { asShelved, boundWith } from '#rules/game/books/shelves'
import { pay } from '#rules/game/covenant/accounts'
import { addLot, takeVis } from '#rules/game/vis/stores'
import { isArt } from '#shared/arts'
import { type Book, holdsSpell } from '#shared/book'
import { sumOf } from '#shared/collections'
import type { EventOf } from '#shared/events'
import { counted, listed } from '#shared/words'
import { houseRule } from '../house-rule'
import { FIFTH_ONLY, isHermetic } from './books'

interface Price {
  sort: string
  pawns?: number
  pounds?: number
}

const SURCHARGE = 1.2
const EXCELLENT: Price = { sort: 'Excellent' }

/** A summa is judged by its level and Quality together. A figure between two of the book's sorts goes to the nearer. */
const summaPrice = ({ subject, level = 0, quality = 0 }: Book, inStock: boolean): Price => {
  const worth = quality + level * (isArt(subject) ? 1 : 3)
  if (worth >= 33) return EXCELLENT
  if (worth >= 27) return { sort: 'Sound', pawns: inStock ? Math.floor(tidy(level * SURCHARGE)) : level }
  return worth > 18 ? { sort: 'Vain', pawns: Math.ceil(level / 2) } : { sort: 'Discarded', pawns: 1 }
}

const tractatusPrice = ({ quality = 0 }: Book, inStock: boolean): Price => {
  if (quality >= 13) return EXCELLENT
  if (quality >= 9) return { sort: 'Sound', pawns: inStock ? 3 : 2 }
  return quality >= 4 ? { sort: 'Vain', pawns: 1 } : { sort: 'Damaged', pawns: 1 / 3 }
}

/** Undefined for what the book gives no price. */
const priceOf = (book: Book, inStock = false): Price | undefined => {
  if (holdsSpell(book) || book.specimens || book.quality === undefined) return undefined
  if (!isHermetic(book)) return { sort: 'Mundane', pounds: 1 }
  return book.kind === 'summa' ? summaPrice(book, inStock) : tractatusPrice(book, inStock)
}

const inWords = ({ pawns = 0, pounds = 0 }: Omit<Price, 'sort'>): string =>
  listed([
    ...(pawns ? [pawns < 1 ? 'less than a pawn' : counted(Math.round(pawns), 'pawn')] : []),
    ...(pounds ? [counted(pounds, 'pound')] : []),
  ]) || 'nothing'

const priceLine = (book: Book): string | undefined => {
  const [ordered, spare] = [priceOf(book), priceOf(book, true)]
  if (!ordered || !spare) return undefined
  if (ordered === EXCELLENT) return 'Excellent: such a book is given, and not sold'
  return `${ordered.sort}: ${inWords(ordered)}${spare.pawns === ordered.pawns ? '' : `, or ${inWords(spare)} with no wait`}`
}

const weighTrade = (input: EventOf<'bookTrade'>, context: Context, out: Outcome): void => {
  const { state } = context
  const { store, settledIn: art = 'Vim' } = input
  const given = [...new Set(input.gives.flatMap((id) => boundWith(state, id)))].map((id) => bookIn(state, id))
  const got = input.gets.map(asShelved)
  for (const { title, oath, copyOf } of given)
    if (oath && (input.keeps || copyOf))
      out.warn(null, `${title} came under the Cow and Calf Oath: no copy may be sold or given without leave.`)
  const unpriced = [...given, ...got].filter((book) => [undefined, EXCELLENT].includes(priceOf(book)))
  if (unpriced.length && !input.settles) return
  for (const book of unpriced)
    out.warn(
      null,
      `${book.title} ${priceOf(book) ? 'is too fine to be sold' : 'has no usual price'}, and is left out of the reckoning.`,
    )
  const worth = (
    books: Book[],
    vis: readonly { pawns: number }[],
    isNew: boolean,
  ): Required<Omit<Price, 'sort'>> => {
    const sum = (unit: 'pawns' | 'pounds'): number =>
      sumOf(books, (book) => (priceOf(book, input.inStock)?.[unit] ?? 0) * (isNew ? book.copies : 1))
    return {
      pawns: Math.ceil(tidy(sum('pawns'))) + sumOf(vis, ({ pawns }) => pawns),
      pounds: sum('pounds'),
    }
  }
  const [ours, theirs] = [worth(given, input.pays, false), worth(got, input.earns, true)]
  const [pawns, pounds] = [ours.pawns - theirs.pawns, ours.pounds - theirs.pounds]
  if (!input.settles) {
    if (pawns || pounds)
      out.warn(null, `At the usual prices, the covenant gives ${inWords(ours)} and gets ${inWords(theirs)}.`)
    return
  }
  if (pawns > 0) addLot(context, out, store, { art, pawns })
  if (pawns < 0) takeVis(context, out, store, { art, pawns: -pawns })
  pay(state, out, pounds)
  for (const put of out.effects.flatMap((effect) => (effect.op === 'register' ? effect.put : [])))
    if (put.list === 'books' && put.value && !state.books.has(put.key) && isHermetic(put.value))
      put.value.oath ??= true
  const side = (sign: number, books: Book[], vis: readonly { pawns: number; art: string }[]): string =>
    listed([
      ...books.map(({ title }) => (sign < 0 && input.keeps ? `the right to copy ${title}` : title)),
      ...[...vis, { art, pawns: sign * pawns }].flatMap((one) =>
        one.pawns > 0 ? `${counted(one.pawns, 'pawn')} of ${one.art}` : [],
      ),
      ...(sign * pounds > 0 ? [counted(sign * pounds, 'pound')] : []),
    ]) || 'nothing'
  const [gave, gained] = [side(-1, given, input.pays), side(1, got, input.earns)]
  out.summary = `A trade with ${input.partner}, ${gave} for ${gained}`
  out.news.splice(0, Infinity, `In a trade with ${input.partner}, ${gave} went for ${gained}.`)
}

export const bookPrices = houseRule({
  id: 'book-prices',
  title: 'Book prices and trades',
  summary:
    'A sound summa costs its level in pawns and a sound tractatus two, or more with no wait. A vain summa costs half its level and a vain tractatus one. A discarded summa costs a pawn, a mundane book a pound, and an excellent book is not for sale.',
  ours: 'A book’s page shows its price. A trade says when its two sides differ, and can settle the difference. Hermetic books that are bought so come under the Cow and Calf Oath. In judging a summa on an Ability, each level counts as three.',
  settings: z.object({}),
  notIn: FIFTH_ONLY,
  example: {
    of: 'Ordering a summa on Vim of level 15 and Quality 14',
    shows(sandbox) {
      const gets = [{ title: 'De Vi', subject: 'Vim', level: 15, quality: 14 }]
      return sandbox.preview({ kind: 'bookTrade', partner: 'Harco', gets, settles: true }).account.summary
    },
  },
  workings: () => ({
    after(input, context, out) {
      if (input.kind === 'bookTrade') weighTrade(input, context, out)
    },
    bookPage(_world, _id, book) {
      const price = priceLine(book)
      return {
        facts: [
          ...(price ? [{ label: 'Usual price', value: price }] : []),
          ...(book.oath ? [{ label: 'Oath', value: 'Cow and Calf: no copy may be sold or given' }] : []),
        ],
      }
    },
  }),
})
