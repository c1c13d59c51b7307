import { changeTo, draftOf } from '#rules/game/characters/sheet-draft'
import { blankCharacter, bookIn, characterIn } from '#rules/engine/state'
import { Book } from '#shared/book'
import type { Parsed, Value } from '#shared/contract/index'
import { type Entry, type EntryHead, isActivity, PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { sameData } from '../canonical'
import type { Saga } from '../saga'

/** "It always was": changes to entries themselves. What follows from them is the replay's business. */

export const entryIn = ({ journal }: Saga, id: number): Entry => {
  const head = journal.head(id)
  if (!head) throw new Refusal('That entry is no longer there.')
  return journal.whole(head)
}

export const changeEntry = (saga: Saga, { id, ...change }: Parsed<'journal.change'>): Entry => {
  const was = entryIn(saga, id)
  const { input = was.input, season = was.season } = change
  if (input.kind !== was.kind && !(isActivity(input) && isActivity(was.input)))
    throw new Refusal('An entry stays the kind of thing that it is. Remove it and record the other.')
  if (isActivity(input) && season > saga.info.current)
    throw new Refusal(`${saga.label(season)} is yet to come. Remove the entry and plan that season.`)
  // Out of the way first, so that an entry moved later does not read its own effects.
  saga.journal.remove([id])
  return saga.record(input, { id, season, phase: was.phase, was: was.input, dice: change.dice ?? was.dice })
}

/** Each version of the book takes the corrected figures, where it had the mistaken ones. */
export const amendBook = (saga: Saga, { id, book, at }: Parsed<'journal.amendBook'>): void => {
  const mistaken = bookIn(saga.at(at).state, id)
  const fields = Book.keyof().options.filter((field) => !sameData(mistaken[field], book[field]))
  const versions = saga.journal.heads.flatMap((head) =>
    head.effects.flatMap((effect) =>
      effect.op === 'register' && effect.put.list === 'books' && effect.put.key === id && effect.put.value
        ? [{ head, version: effect.put.value }]
        : [],
    ),
  )
  for (const { head, version } of versions) {
    const wrong = fields.filter((field) => sameData(version[field], mistaken[field]))
    if (!wrong.length) continue
    const corrected = Book.parse({
      ...version,
      ...Object.fromEntries(wrong.map((field) => [field, book[field]])),
    })
    const { input, season } = saga.journal.whole(head)
    if (input.kind === 'book') changeEntry(saga, { id: head.id, input: { ...input, book: corrected } })
    // A book that the rules made is corrected as it leaves the desk.
    else saga.record({ kind: 'book', id, book: corrected }, { season, phase: PHASE.closing })
  }
}

const arrivalOf = (saga: Saga, id: string): EntryHead => {
  const head = saga.journal.arrivalOf(id)
  if (!head) throw new Refusal('That person is not in the saga.')
  return head
}

export const openingSheet = (saga: Saga, who: string): Value<'journal.openingSheet'> => {
  const { id, season, phase } = arrivalOf(saga, who)
  const world = saga.world(saga.journal.fold().to(season, phase, id + 1), season)
  return { season, sheet: draftOf(world, characterIn(world.state, who)) }
}

export const amendSheet = (saga: Saga, { id: who, sheet, profile }: Parsed<'journal.amendSheet'>): void => {
  if (profile) saga.setProfile(who, profile)
  const { id, season } = arrivalOf(saga, who)
  const change = changeTo(saga.at(season), blankCharacter(who, saga.profile(who).name, season), sheet)
  changeEntry(saga, { id, input: { ...change, arrives: true } })
}
