import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { EventRule } from '#rules/engine/rule'
import { characterIn, count, isAlive, kindOf, storeName } from '#rules/engine/state'
import { addBooks } from '#rules/game/books/shelves'
import { die } from '#rules/game/characters/events'
import { inflict } from '#rules/game/combat/wounds'
import { addLot, pawnsOf, takeVis } from '#rules/game/vis/stores'
import { warp } from '#rules/game/warping/points'
import { Refusal } from '#shared/refusal'
import type { Part, Tale } from '#shared/topics/stories'
import { counted, signed } from '#shared/words'
import { timeTakenBy } from './lost-time'
import { leaveThread } from './threads'

const applyPart = (context: Context, out: Outcome, part: Part, title: string): void => {
  const who = characterIn(context.state, part.who)
  if (out.lines.some((line) => line.who === who.id))
    throw new Refusal(`${who.name} is named twice among those who went.`)
  const { details } = out.line(who, title)
  // A death in one of the story's fights is on the sheet already.
  const diedInIt = part.dies && who.facts.died === context.season
  if (!isAlive(who) && !diedInIt) out.warn(who, `${who.name} is dead.`)
  if (part.confidence) {
    out.count(who, 'confidence', part.confidence)
    details.push(`Confidence Points ${signed(part.confidence)}`)
    if (kindOf(who) === 'grog') out.warn(who, `${who.name} is a grog, and grogs have no Confidence.`)
    if (count(who, 'confidence') + part.confidence < 0)
      out.warn(who, `${who.name} has ${counted(count(who, 'confidence'), 'Confidence Point')}.`)
  }
  for (const severity of part.wounds) inflict(context, out, who, severity, title)
  warp(context, out, who, part.warping ?? 0, part.realm)
  if (part.takes === 'study' && part.daysLost) details.push(`${counted(part.daysLost, 'day')} lost`)
  if (!part.dies || !isAlive(who)) return
  details.push(part.cause ? `Dies: ${part.cause}` : 'Dies')
  die(context, out, who, part.cause || title)
}

/** All that a story leaves behind it. Its experience is the adventure's, which takes a season. */
export const tale = (input: Tale, context: Context, out: Outcome): void => {
  out.summary = input.title
  for (const part of input.party) applyPart(context, out, part, input.title)
  out.effects.push(...timeTakenBy(context.id, context.season, input.party))
  const note = (detail: string): void => void out.line(null, 'What it left').details.push(detail)
  for (const { store, ...lot } of input.vis) {
    const moved = { ...lot, pawns: Math.abs(lot.pawns) }
    if (lot.pawns < 0) takeVis(context, out, store, moved)
    else addLot(context, out, store, moved)
    note(`${pawnsOf(moved)} ${lot.pawns < 0 ? 'from' : 'to'} ${storeName(context.state, store)}`)
  }
  addBooks(context, out, input.books)
  for (const { title } of input.books) note(`${title} comes to the library`)
  input.threads.forEach((draft, place) => out.news.push(leaveThread(context, out, draft, place)))
}

export const story: EventRule<'story'> = (input, _context, out) => {
  out.summary = input.title
}
