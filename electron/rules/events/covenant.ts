import { describeBook } from '#shared/book'
import { YIELD_DICE } from '#shared/covenant'
import { Refusal } from '#shared/refusal'
import { counted, signed } from '#shared/words'
import { addBook, removeBook, shelve } from '../library/shelves'
import { bookIn, storeName } from '../state'
import { addLot, pawnsOf, takeVis } from '../vis/stores'
import type { EventRule } from './index'

export const story: EventRule<'story'> = (input, _context, out) => {
  out.summary = input.title
}

export const vis: EventRule<'vis'> = (input, context, out) => {
  const { art, pawns, store, reason, form, lot } = input
  const moved = { art, pawns: Math.abs(pawns) }
  out.summary = `${pawnsOf({ ...moved, form })} ${pawns < 0 ? 'from' : 'to'} ${storeName(context.state, store)}${reason ? `: ${reason}` : ''}`
  if (pawns < 0) takeVis(context, out, store, { ...moved, lot })
  else addLot(context, out, store, input)
}

export const book: EventRule<'book'> = ({ id, book }, context, out) => {
  const before = id ? bookIn(context.state, id) : undefined
  if (!book) {
    if (!id || !before) throw new Refusal('Name the book that leaves the library.')
    removeBook(context, out, id, 'Left the library')
    out.summary = `${before.title} leaves the library`
    return
  }
  if (id) shelve(out, id, book)
  else addBook(context, out, book)
  out.summary = `${book.title} ${before ? 'is changed' : 'comes to the library'} (${describeBook(book).toLowerCase()})`
}

export const visSource: EventRule<'visSource'> = ({ id, source }, context, out) => {
  out.register({ list: 'visSources', key: id ?? `s${context.id}`, value: source })
  out.summary = source
    ? `${source.name} yields ${counted(source.pawns, 'pawn')} of ${source.art} a year${source.die ? `, plus ${YIELD_DICE[source.die].toLowerCase()}` : ''}`
    : `${context.state.visSources.get(id ?? '')?.name ?? 'A vis source'} yields no more`
}

export const covenant: EventRule<'covenant'> = ({ set }, { state }, out) => {
  const { realm, aura, livingConditions, magusLivingConditions } = { ...state.covenant, ...set }
  out.effects.push({ op: 'covenant', set })
  out.summary = `The covenant has a ${realm} aura of ${aura}, and Living Conditions of ${signed(livingConditions)} (magi ${signed(magusLivingConditions)})`
}
