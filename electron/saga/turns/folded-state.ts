import { isAlive, type State } from '#rules/engine/state'
import { TREASURY } from '#shared/covenant-finances'
import type { Effect } from '#shared/effects'
import { type Device, Instilled } from '#shared/enchantments'
import { HOLDINGS, type Holdings, REGISTERS, type Registers } from '#shared/lists'
import { isData } from '#shared/same-data'
import type { Season } from '#shared/season'

/**
 * A player's view has some things that no player's handout prints, and anyone can read a turn file's source. So the
 * file holds no history: only the present state, and of that only what a season's work can depend on.
 */

const LEFT_OUT: readonly (keyof Registers | keyof Holdings)[] = [
  'hooks',
  'lostBooks',
  'lastSpending',
  'incomes',
  'savings',
  'charter',
  'votes',
  'guests',
  'contacts',
  'covenantPages',
  'career',
]

/** A view has no undiscovered effects. Any item that was found may have some, so a preview must not say that it has none. */
const undiscoveredEffect = (): Instilled =>
  Instilled.parse({
    spell: { name: 'What is yet to be found', technique: 'Intellego', form: 'Vim', level: 1 },
    level: 1,
    pawns: 0,
    unknown: true,
  })

const asKnown = (device: Device): Device | null => {
  if (device.lost) return null
  const { maker, holder, talismanOf, recognised } = device
  const isOpen = !talismanOf || recognised || talismanOf === holder
  return {
    ...device,
    ...(!isOpen && { talismanOf: undefined, attunements: [] }),
    powers: maker || talismanOf === holder ? device.powers : [...device.powers, undiscoveredEffect()],
  }
}

/** The effect as a turn file has it, if at all. */
export const forPlanning = (effect: Effect): Effect[] => {
  if (effect.op === 'tally') return effect.account === TREASURY ? [] : [effect]
  if (effect.op !== 'register' && effect.op !== 'hold') return [effect]
  const { put } = effect
  if (LEFT_OUT.includes(put.list)) return []
  if (effect.op === 'hold') return [effect]
  const value = put.list === 'devices' && put.value ? asKnown(put.value) : put.value
  const bare = isData(value) && 'notes' in value ? { ...value, notes: undefined } : value
  return [{ op: 'register', put: { ...put, value: bare } } as Effect]
}

const putsOf = <Lists>(holder: object, lists: Lists): unknown[] =>
  Object.keys(lists as object).flatMap((list) =>
    [...((holder as Record<string, Map<string, unknown>>)[list] ?? [])].map(([key, value]) => ({
      list,
      key,
      value,
    })),
  )

/** The effects that make this state from nothing, by the season of each. Of the dead, only their facts are kept. */
export const effectsMaking = (state: State, start: Season): [Season, Effect[]][] => {
  const saga: Effect[] = [
    { op: 'covenant', set: state.covenant },
    ...putsOf(state, REGISTERS).map((put) => ({ op: 'register', put }) as Effect),
    ...[...state.tallies].map(([account, by]): Effect => ({ op: 'tally', account, by })),
    ...[...state.vis].flatMap(([store, arts]) =>
      [...arts].map(([art, by]): Effect => ({ op: 'vis', store, art, by })),
    ),
  ]
  const people = [...state.characters.values()].map((character): [Season, Effect[]] => {
    const { id: who, since, facts, xp, counts } = character
    const sheet: Effect[] = [
      ...[...xp].map(([subject, by]): Effect => ({ op: 'xp', who, subject, by })),
      ...[...counts].map(([counter, by]): Effect => ({ op: 'count', who, counter, by })),
      ...putsOf(character, HOLDINGS).map((put) => ({ op: 'hold', who, put }) as Effect),
    ]
    return [
      since,
      [{ op: 'arrive', who }, { op: 'facts', who, set: facts }, ...(isAlive(character) ? sheet : [])],
    ]
  })
  return [[start, saga], ...people]
}
