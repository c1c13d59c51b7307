import { wholeItems } from '#rules/engine/edits'
import type { World } from '#rules/engine/ruleset'
import { bookIn, characterIn } from '#rules/engine/state'
import { changesNothing, draftOf, openingWith } from '#rules/game/characters/sheet-draft'
import { Book } from '#shared/book'
import type { Parsed, Value } from '#shared/contract/index'
import { differing, withFields } from '#shared/edits'
import { type Entry, type EntryHead, isActivity, PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { sameData } from '#shared/same-data'
import { separateFamiliarArrival } from '../edits/familiars'
import { corrected } from '../edits/narrow'
import { editProfile, sheetEdit } from '../edits/sheets'
import { familiarsArriving } from '../familiars'
import type { Saga } from '../saga'

/** "It always was": changes to entries themselves. What follows from them is the replay's business. */

export const entryIn = ({ journal }: Saga, id: number): Entry => {
  const head = journal.head(id)
  if (!head) throw new Refusal('That entry is no longer there.')
  return journal.whole(head)
}

export const changeEntry = (saga: Saga, { id, ...change }: Parsed<'journal.change'>): Entry => {
  const was = entryIn(saga, id)
  const { input = was.input, season = was.season, dice = was.dice } = change
  if (input.kind !== was.kind && !(isActivity(input) && isActivity(was.input)))
    throw new Refusal('An entry stays the kind of thing that it is. Remove it and record the other.')
  if (isActivity(input) && season > saga.info.current)
    throw new Refusal(`${saga.label(season)} is yet to come. Remove the entry and plan that season.`)
  // Out of the way first, so that an entry moved later does not read its own effects.
  saga.journal.remove([id])
  return saga.record(corrected(was.input, input), {
    id,
    season,
    phase: was.phase,
    was: was.input,
    dice,
    byChance: was.account.rolls.flatMap(({ purpose, typed, faces }) =>
      !typed && sameData(faces, dice[purpose]) ? purpose : [],
    ),
  })
}

/** Each entry that gave the book its mistaken figures gives it the corrected ones. */
export const amendBook = (saga: Saga, { id, book, opened, at }: Parsed<'journal.amendBook'>): void => {
  const mistaken = bookIn(saga.at(at).state, id)
  const fields = Book.keyof().options.filter(
    (field) => !sameData((opened ?? mistaken)[field], book[field]) && !sameData(mistaken[field], book[field]),
  )
  const whole = wholeItems()
  let before: Book | undefined
  for (const head of [...saga.journal.heads])
    for (const effect of whole(head.effects)) {
      if (
        effect.op !== 'register' ||
        effect.put.list !== 'books' ||
        effect.put.key !== id ||
        !effect.put.value
      )
        continue
      const version = effect.put.value
      const given = before && differing(before, version)
      before = version
      const wrong = fields.filter(
        (field) => (!given || field in given) && sameData(version[field], mistaken[field]),
      )
      if (!wrong.length) continue
      const right = Object.fromEntries(wrong.map((field) => [field, book[field]]))
      const { input, season } = saga.journal.whole(head)
      if (input.kind === 'book' && input.book)
        changeEntry(saga, { id: head.id, input: { ...input, book: withFields(input.book, right) } })
      // A book that the rules made is corrected as it leaves the desk.
      else {
        const made = withFields(version, right)
        saga.record(
          { kind: 'book', id, book: made, was: differing(version, made) },
          { season, phase: PHASE.closing },
        )
      }
    }
}

export const arrivalOf = (saga: Saga, id: string): EntryHead => {
  const head = saga.journal.arrivalOf(id)
  if (!head) throw new Refusal('That person is not in the saga.')
  return head
}

const onArrival = (saga: Saga, who: string): World => {
  const { id, season, phase } = arrivalOf(saga, who)
  return saga.world(saga.journal.fold().to(season, phase, id + 1), season)
}

export const openingSheet = (saga: Saga, who: string): Value<'journal.openingSheet'> => {
  const world = onArrival(saga, who)
  return { season: world.season, sheet: draftOf(world, characterIn(world.state, who)) }
}

export const amendSheet = (
  saga: Saga,
  { id: who, sheet, profile, opened }: Parsed<'journal.amendSheet'>,
): void => {
  editProfile(saga, who, profile, opened?.profile)
  const change = sheetEdit(saga, onArrival(saga, who), who, sheet, opened?.sheet)
  if (changesNothing(change)) return
  if (familiarsArriving(arrivalOf(saga, who).effects).some((one) => one.who === who))
    separateFamiliarArrival(saga, who)
  const { id, input } = saga.journal.whole(arrivalOf(saga, who))
  if (input.kind === 'sheet') changeEntry(saga, { id, input: openingWith(input, change) })
}
