import type { World } from '#rules/engine/ruleset'
import { kindOf, type State } from '#rules/engine/state'
import { familiarOf } from '#rules/game/characters/familiar'
import { asFound } from '#rules/game/enchanting/devices'
import { labOf } from '#rules/game/laboratory/labs'
import { COVENANT } from '#shared/covenant'
import { RECORD_WORDS, type RecordKind, RECORDS } from '#shared/covenant-records'
import { differing, editBetween, withFields } from '#shared/edits'
import type { Effect } from '#shared/effects'
import type { EntryHead, Input } from '#shared/entry'
import type { EventOf, SheetChange } from '#shared/events'
import { PayRule } from '#shared/topics/vis'
import { folded } from '#shared/words'

/** Handlers take whole records. Here an input that holds one is narrowed to the fields that it changes. */

const isRecord = (input: Input): input is EventOf<RecordKind> => input.kind in RECORDS

/** The record that an input holds, if it is of a kind that can be edited. */
const recordIn = (input: Input): object | null | undefined => {
  if (isRecord(input)) return input.record
  if (input.kind === 'book') return input.book
  if (input.kind === 'visSource') return input.source
  if (input.kind === 'lab') return input.lab
  if (input.kind === 'item') return input.device
  if (input.kind === 'familiar') return input.familiar && { ...input.familiar, powers: input.powers }
  if (input.kind === 'visCost' || input.kind === 'visPay')
    return withFields(input, { kind: null, id: null, was: null })
  return undefined
}

/** The same record as the saga has it. */
const standing = (input: Input, world: World): object | undefined => {
  const { state } = world
  const id = ('id' in input && input.id) || ''
  if (isRecord(input)) return state[input.kind].get(RECORD_WORDS[input.kind].single ? COVENANT : id)
  if (input.kind === 'book') return state.books.get(id)
  if (input.kind === 'visSource') return state.visSources.get(id)
  if (input.kind === 'visCost') return state.visCosts.get(id)
  if (input.kind === 'visPay') return state.payRules.get(COVENANT) ?? PayRule.parse({})
  if (input.kind === 'lab') return state.labs.get(id)
  if (input.kind === 'item') {
    const device = state.devices.get(id)
    return (
      device &&
      withFields(asFound(state, [id, device]), input.device?.charges === undefined ? { charges: null } : {})
    )
  }
  if (input.kind !== 'familiar') return undefined
  const who = state.characters.get(input.who)
  const held = who && familiarOf(world, who)
  if (!held || (input.familiar?.creature ?? held.creature) !== held.creature) return undefined
  const { creature, animal } = input.familiar ?? {}
  const isSameAnimal = folded(animal ?? '') === folded(held.animal ?? '')
  return withFields(held, {
    pawns: null,
    creature,
    ...(isSameAnimal && { animal }),
    ...(!input.powers && { powers: null }),
  })
}

/** A laboratory for someone who has only the standard one is an edit of that. */
const standardLabEdited = (input: EventOf<'lab'>, state: State, opened?: Input): EventOf<'lab'> => {
  const asOpened = opened?.kind === 'lab' ? opened.lab : undefined
  const who = state.characters.get((asOpened ?? input.lab)?.owner ?? '')
  const own = who && labOf(state, who)
  if (!input.lab || !who || kindOf(who) !== 'magus' || !own || (own.id && !asOpened)) return input
  return { ...input, standardOf: who.id, was: differing(asOpened ?? own.lab, input.lab) }
}

const sheetEdited = (input: SheetChange, state: State): SheetChange => {
  const who = state.characters.get(input.who)
  const was = input.puts.flatMap(({ list, key, value }) => {
    const held: unknown = who?.[list].get(key)
    const isReworded = ['traits', 'spells', 'powers'].includes(list) && held && value
    return isReworded ? [[`${list}/${key}`, differing(held, value as object)] as const] : []
  })
  return was.length && !input.arrives ? { ...input, was: Object.fromEntries(was) } : input
}

/** `opened` is the input as its form would have saved it untouched. Without it, the saga's own record stands in. */
export const narrowed = (input: Input, world: World, opened?: Input): Input => {
  const { state } = world
  if ('was' in input && input.was) return input
  if (input.kind === 'sheet') return sheetEdited(input, state)
  if (input.kind === 'covenant') {
    const before = opened?.kind === 'covenant' ? opened.set : state.covenant
    return { ...input, set: withFields({}, editBetween(before, input.set).set) }
  }
  if (input.kind === 'lab' && !input.id) return standardLabEdited(input, state, opened)
  const record = recordIn(input)
  const before = record && ((opened?.kind === input.kind && recordIn(opened)) || standing(input, world))
  return before ? ({ ...input, was: differing(before, record) } as Input) : input
}

/** Whether a narrowed input would leave everything as it is. */
export const isUnchanged = (input: Input): boolean => {
  if (input.kind === 'covenant') return !Object.keys(input.set).length
  if (input.kind === 'sheet' || !('was' in input) || !input.was) return false
  const doesMore =
    input.kind === 'item' && [input.holder, input.used, input.lost].some((one) => one !== undefined)
  return !doesMore && !Object.keys(input.was).length
}

/** An edit as it is corrected: it then changes what it did, and whatever else the correction touches. */
export const corrected = (stored: Input, input: Input): Input => {
  const [before, after] = [recordIn(stored), recordIn(input)]
  const was = 'was' in stored && stored.was
  if (typeof was !== 'object' || !before || !after) return input
  const standard = stored.kind === 'lab' &&
    stored.standardOf && { id: stored.id, standardOf: stored.standardOf }
  return { ...input, ...standard, was: differing(withFields(before, was), after) } as Input
}

/** If a later entry is the first to tell of this standard laboratory, the two are about one. */
export const withLaterLab = (input: Input, later: readonly EntryHead[], state: State): Input => {
  if (input.kind !== 'lab' || !input.standardOf || input.id) return input
  for (const { kind, effects } of later)
    for (const effect of effects) {
      const isEdited =
        effect.op === 'edit' && effect.list === 'labs' && effect.base?.owner === input.standardOf
      const made = effect.op === 'register' && effect.put.list === 'labs' && effect.put
      const isWorkedOn = made && made.value?.owner === input.standardOf && !['lab', 'buildLab'].includes(kind)
      const id = isEdited ? effect.key : isWorkedOn && made.key
      if (id && !state.labs.has(id)) return { ...input, id }
    }
  return input
}

/** A change to a sheet as the gains and losses that it made. */
export const asRecordedGains = (input: SheetChange, effects: readonly Effect[]): SheetChange => ({
  ...input,
  adds: true,
  counts: Object.fromEntries(effects.flatMap((one) => (one.op === 'count' ? [[one.counter, one.by]] : []))),
  xp: effects.flatMap((one) => (one.op === 'xp' ? { subject: one.subject, xp: one.by } : [])),
})
