import { plans, routines } from '#db/schema'
import { wholeItems } from '#rules/engine/edits'
import { namedBy } from '#rules/engine/named'
import { leaving } from '#rules/engine/participants'
import { pawnsIn } from '#rules/engine/state'
import type { Activity } from '#shared/activities'
import { ARTS } from '#shared/arts'
import { sumOf } from '#shared/collections'
import type { Parsed } from '#shared/contract/index'
import type { Ties } from '#shared/contract/people'
import { COVENANT } from '#shared/covenant'
import { HoldingPut } from '#shared/effects'
import { type EntryHead, Input, isActivity, PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { isData } from '#shared/same-data'
import { counted } from '#shared/words'
import { familiarsArriving } from '../familiars'
import { withOnly } from '../goals/plan-sets'
import type { Saga } from '../saga'
import { mentions, undatedRows } from './person-ids'

/** Takes someone out of the saga as if they had never been in it. What they held goes to an heir. */

const entriesOf = ({ journal }: Saga, id: string): EntryHead[] =>
  journal.heads.filter(
    ({ people, effects }) =>
      people.includes(id) ||
      effects.some(
        (one) => (one.op === 'vis' && one.store === id) || (one.op === 'arrive' && one.who === id),
      ),
  )

const isHistory = ({ phase, kind }: EntryHead): boolean =>
  phase === PHASE.activities || ['vis', 'harvest', 'tale', 'fight'].includes(kind)

export const tiesOf = (saga: Saga, id: string): Omit<Ties, 'clashes'> => {
  const own = entriesOf(saga, id)
  const { state } = saga.at(Math.max(saga.info.current, own.at(-1)?.season ?? 0))
  const played = own.filter(({ phase }) => phase === PHASE.activities)
  const made = new Map(
    played
      .filter(({ people }) => people[0] === id)
      .flatMap(({ effects }) => effects.map(namedBy).filter((one) => one !== undefined)),
  )
  const pawns = sumOf(ARTS, (art) => pawnsIn(state, id, art))
  return {
    hasHistory: own.some(isHistory),
    seasons: played.length,
    made: [...made.values()],
    holds: [
      ...[...state.devices].flatMap(([key, { holder, name, lost }]) =>
        holder === id && !lost && !made.has(`devices/${key}`) ? name : [],
      ),
      ...[...state.books].flatMap(([key, { owner, title }]) =>
        owner === id && !made.has(`books/${key}`) ? title : [],
      ),
      ...[...state.visSources.values()].flatMap(({ store, name }) => (store === id ? name : [])),
      ...(pawns > 0 ? [`${counted(pawns, 'pawn')} of vis`] : []),
    ],
  }
}

/** The fields in which a person's id means the holder of something. */
const HOLDERS = ['holder', 'store', 'from', 'to', 'owner']

interface Removal {
  id: string
  name: string
  heir: string
}

/** An input without someone, or null if it makes no sense without them. */
const without = (given: Input, { id, name, heir }: Removal): Input | null => {
  const input = isActivity(given) ? leaving(given, id) : given
  if (!input || !mentions(input, id)) return input
  const inPlace = (key: string): string | undefined => {
    if (input.kind === 'bookLoan') return name
    if (key === 'owner' && (input.kind === 'lab' || heir === COVENANT)) return undefined
    return HOLDERS.includes(key) ? heir : undefined
  }
  const rest = (part: unknown, key: string): unknown => {
    if (part === id) return inPlace(key)
    if (Array.isArray(part))
      return part
        .filter((one) => one !== id && !(isData(one) && one.who === id))
        .map((one) => rest(one, ''))
        .filter((one) => key !== 'puts' || HoldingPut.safeParse(one).success)
    if (!isData(part)) return part
    return Object.fromEntries(
      Object.entries(part)
        .map(([inner, one]) => [inner, rest(one, inner)])
        .filter(([inner, one]) => inner !== id && one !== undefined),
    )
  }
  return Input.safeParse(rest(input, '')).data ?? null
}

/** An entry that binds a familiar, or works on its bond, is nothing without it. A sheet only loses the bond. */
const withoutBond = (input: Input): Input | null =>
  input.kind === 'sheet' ? { ...input, puts: input.puts.filter(({ list }) => list !== 'familiar') } : null

const ON_THE_BOND: readonly Input['kind'][] = ['familiar', 'strengthenCords', 'empowerBond']

/** The ids of the entries that made or changed a bond with this familiar. */
const bondEntries = ({ journal }: Saga, creature: string): Set<number> => {
  const whole = wholeItems()
  const [magi, ids] = [new Set<string>(), new Set<number>()]
  for (const { id, kind, people, effects } of journal.heads) {
    const bonds = whole(effects).flatMap((one) =>
      one.op === 'hold' && one.put.list === 'familiar' ? { who: one.who, bond: one.put.value } : [],
    )
    const wasItsMagus = magi.has(people[0] ?? '')
    for (const { who, bond } of bonds)
      if (bond?.creature === creature) magi.add(who)
      else magi.delete(who)
    const isReplaced = bonds.some(({ bond }) => bond && bond.creature !== creature)
    const isWorkedOn = wasItsMagus && !isReplaced && ON_THE_BOND.some((one) => one === kind)
    if (isWorkedOn || bonds.some(({ bond }) => bond?.creature === creature)) ids.add(id)
  }
  return ids
}

const removeFromJournal = (saga: Saga, removal: Removal): void => {
  const bonds = bondEntries(saga, removal.id)
  for (const { id, season, phase, dice, people, effects, input: was } of saga.journal.wholes(
    saga.journal.heads,
  )) {
    // A sentence that only names them stays as it was written.
    if (
      !bonds.has(id) &&
      !mentions([people, was, effects.map((one) => ({ ...one, references: undefined }))], removal.id)
    )
      continue
    const input = bonds.has(id) ? withoutBond(was) : without(was, removal)
    try {
      if (input) saga.record(input, { id, season, phase, dice })
      else saga.journal.remove([id])
    } catch (error) {
      if (!(error instanceof Refusal) || effects.some((one) => one.op === 'arrive' && !one.name)) throw error
      saga.journal.remove([id])
    }
  }
}

export const removePerson = (
  saga: Saga,
  { id, heir = COVENANT, withHistory }: Parsed<'people.remove'>,
): void => {
  const { store } = saga
  const { name } = saga.profile(id)
  if (!withHistory && entriesOf(saga, id).some(isHistory))
    throw new Refusal(
      `${name} is part of the saga’s history. Record a death, mark them as off stage, merge them with someone, or remove them with their history.`,
    )
  if (heir === id) throw new Refusal(`Choose someone else to take what ${name} holds.`)
  if (heir !== COVENANT) {
    const heirName = saga.profile(heir).name
    const came = saga.journal.arrivalOf(heir)?.season ?? 0
    const first = entriesOf(saga, id).find(({ effects }) =>
      effects.some(({ op }) => op === 'vis' || op === 'register'),
    )
    if (first && first.season < came)
      throw new Refusal(
        `${heirName} was not in the saga in ${saga.label(first.season)}. Leave what ${name} holds to the covenant, and hand it over afterwards.`,
      )
  }
  // A familiar that came by one of their entries goes with them.
  for (const { who } of entriesOf(saga, id).flatMap(({ effects }) => familiarsArriving(effects)))
    if (who !== id) removePerson(saga, { id: who, heir: COVENANT, withHistory: true })
  const removal = { id, name, heir }
  const activity = (one: Activity | null): Activity | null =>
    one && (without(one, removal) as Activity | null)
  removeFromJournal(saga, removal)
  for (const plan of store.all(plans).filter((one) => mentions(one, id))) {
    const rest = activity(plan.activity)
    if (rest) store.put(plans, [{ ...plan, activity: rest }])
    else store.remove(plans, [plan.id])
  }
  store.remove(routines, [id])
  const others = store.all(routines).filter((row) => mentions(row, id))
  store.put(
    routines,
    others.map((row) => ({ ...row, routine: row.routine.map(activity) })),
  )
  for (const { list, key } of undatedRows(saga)) if (mentions(key, id)) saga.setUndated(list, key, null)
  for (const [key, later] of saga.undated('laterRoutines'))
    if (mentions(later, id))
      saga.setUndated('laterRoutines', key, { ...later, routine: later.routine?.map(activity) ?? null })
  for (const [key, set] of saga.undated('planSets'))
    if (mentions(set, id))
      saga.setUndated(
        'planSets',
        key,
        withOnly(set, (who) => who !== id),
      )
  for (const [key, taken] of saga.undated('displaced'))
    if (mentions(taken, id))
      saga.setUndated(
        'displaced',
        key,
        taken.filter((one) => !mentions(one, id)),
      )
  for (const [key, kept] of saga.undated('forgone')) {
    if (!mentions(kept, id)) continue
    const input = without(kept.input as Input, removal)
    const stays = (one: string): boolean => one !== id
    const [who, people] = [kept.who.filter(stays), kept.people.filter(stays)]
    saga.setUndated('forgone', key, input && who.length ? { ...kept, input, who, people } : null)
  }
  saga.setProfile(id, null)
}
