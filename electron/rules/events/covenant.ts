import { parseArts } from '#shared/arts'
import { type Book, describeBook } from '#shared/book'
import { COVENANT } from '#shared/covenant'
import { Refusal } from '#shared/refusal'
import { counted, signed } from '#shared/words'
import { subjectNamed } from '../catalogue/abilities'
import { bookIn, characterIn, storeName } from '../state'
import type { EventRule } from './index'

export const story: EventRule<'story'> = (input, _context, out) => {
  out.summary = input.title
}

export const vis: EventRule<'vis'> = ({ art, pawns, store, reason }, { state }, out) => {
  if (store !== COVENANT) characterIn(state, store)
  out.summary = `${counted(Math.abs(pawns), 'pawn')} of ${art} ${pawns < 0 ? 'from' : 'to'} ${storeName(state, store)}${reason ? `: ${reason}` : ''}`
  out.vis(store, art, pawns)
}

const subjectOf = ({ kind, subject }: Book): string => {
  const arts = kind === 'labText' ? parseArts(subject) : undefined
  return arts && !arts.requisites.length ? `${arts.technique} ${arts.form}` : subjectNamed(subject)
}

export const book: EventRule<'book'> = (input, { state, id }, out) => {
  const before = input.id ? bookIn(state, input.id) : undefined
  const after = input.book && { ...input.book, subject: subjectOf(input.book) }
  out.register({ list: 'books', key: input.id ?? `b${id}`, value: after })
  if (!after) {
    if (!before) throw new Refusal('Name the book that leaves the library.')
    out.summary = `${before.title} leaves the library`
    return
  }
  out.summary = `${after.title} ${before ? 'is changed' : 'comes to the library'} (${describeBook(after).toLowerCase()})`
  if (after.kind === 'summa' && after.level === undefined)
    out.warn(null, `The summa ${after.title} has no level, so nothing limits its readers.`)
}

export const visSource: EventRule<'visSource'> = ({ id, source }, context, out) => {
  out.register({ list: 'visSources', key: id ?? `s${context.id}`, value: source })
  out.summary = source
    ? `${source.name} yields ${counted(source.pawns, 'pawn')} of ${source.art} a year`
    : `${context.state.visSources.get(id ?? '')?.name ?? 'A vis source'} yields no more`
}

export const covenant: EventRule<'covenant'> = ({ set }, { state }, out) => {
  const { realm, aura, livingConditions, magusLivingConditions } = { ...state.covenant, ...set }
  out.effects.push({ op: 'covenant', set })
  out.summary = `The covenant has a ${realm} aura of ${aura}, and Living Conditions of ${signed(livingConditions)} (magi ${signed(magusLivingConditions)})`
}
