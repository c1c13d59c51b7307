import { blankCharacter, characterIn, type State } from '#rules/engine/state'
import { changeTo, draftOf } from '#rules/game/characters/sheet-draft'
import { withFields } from '#shared/edits'
import { ANIMAL } from '#shared/enchantments'
import { type Input, PHASE } from '#shared/entry'
import type { EventOf } from '#shared/events'
import { familiarsArriving } from '../familiars'
import type { Saga } from '../saga'

/** A name has no date, so one that is changed with the bond is changed in the profile. */
export const renameFamiliar = (
  saga: Saga,
  state: State,
  { who, familiar, was }: EventOf<'familiar'>,
): void => {
  const id = state.characters.get(who)?.familiar.get('bond')?.creature
  if (id && familiar?.name && was && 'name' in was)
    saga.setProfile(id, { ...saga.profile(id), name: familiar.name })
}

/** The same binding, of a creature that is already in the saga. */
const binding = (input: Input, creature: string): Input => {
  if ('familiar' in input && input.familiar) return { ...input, familiar: { ...input.familiar, creature } }
  if (input.kind !== 'sheet') return input
  const bare = { ...Object.fromEntries(Object.keys(ANIMAL).map((field) => [field, null])), creature }
  return {
    ...input,
    puts: input.puts.map((put) =>
      put.list === 'familiar' && put.value ? { ...put, value: withFields(put.value, bare) } : put,
    ),
  }
}

/**
 * If a familiar came by the entry that brought this character in, gives it an opening sheet of its own just
 * before that entry. It can then be corrected or merged as anyone's is.
 */
export const separateFamiliarArrival = (saga: Saga, of: string): void => {
  const { journal } = saga
  const head = journal.arrivalOf(of)
  const [{ who } = { who: '' }] = familiarsArriving(head?.effects ?? [])
  if (!head || !who) return
  const { id, season, phase, input, dice } = journal.whole(head)
  const world = saga.world(journal.fold().to(season, phase, id + 1), season)
  const creature = characterIn(world.state, who)
  const sheet = changeTo(world, blankCharacter(who, creature.name, season), draftOf(world, creature))
  const before =
    phase === PHASE.opening ? { season: season - 1, phase: PHASE.closing } : { season, phase: PHASE.opening }
  saga.record({ ...sheet, arrives: true }, before)
  saga.record(binding(input, who), { id, season, phase, dice })
}
