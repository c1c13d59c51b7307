import { plans, routines } from '#db/schema'
import { leaving, peopleIn } from '#rules/engine/participants'
import { magusOf } from '#rules/game/characters/familiar'
import type { Activity } from '#shared/activities'
import { CHARACTERISTICS } from '#shared/character'
import type { Parsed } from '#shared/contract/index'
import { type Entry, type EntryHead, PHASE } from '#shared/entry'
import type { SheetChange } from '#shared/events'
import { Refusal } from '#shared/refusal'
import { type Season, yearOf } from '#shared/season'
import { secretKey } from '#shared/topics/secrets'
import { listed } from '#shared/words'
import { bookingsIn, release } from '../bookings'
import { inJournalOrder } from '../fold'
import { arrivalOf } from '../mending/amend'
import type { Saga } from '../saga'
import { separateFamiliarArrival } from './familiars'
import { asRecordedGains } from './narrow'
import { entriesMentioning, mentions, undatedRows, withId } from './person-ids'

/** Two records of one person become one. `id` goes, and `into` stays. */

/** What nobody does twice, in the words that put it to the GM. */
const onceOnly = (saga: Saga, { kind, phase, season }: EntryHead): string | undefined => {
  if (phase === PHASE.activities) return saga.label(season)
  if (kind === 'aging') return `the aging roll of ${yearOf(season)}`
  if (kind === 'warping') return `the warping of ${yearOf(season)}`
  return kind === 'death' ? 'a death' : undefined
}

interface Taken {
  what: string
  season: Season
  /** An entry that is no season's activity. */
  event?: number
}

const takenBy = (saga: Saga, who: string): Taken[] => [
  ...saga.journal.heads.flatMap((head) => {
    const what = head.people.includes(who) && onceOnly(saga, head)
    return what
      ? { what, season: head.season, ...(head.phase !== PHASE.activities && { event: head.id }) }
      : []
  }),
  ...saga.store
    .all(plans)
    .filter(({ activity }) => peopleIn(activity).includes(who))
    .map(({ season }) => ({ what: saga.label(season), season })),
]

/** What the first has that the second has too. */
const clashing = (saga: Saga, first: string, second: string): Taken[] => {
  const theirs = new Set(takenBy(saga, second).map(({ what }) => what))
  return takenBy(saga, first).filter(({ what }) => theirs.has(what))
}

export const clashesOf = (saga: Saga, id: string, into: string): string[] => [
  ...new Set(clashing(saga, id, into).map(({ what }) => what)),
]

/** The opening sheet that stays, with whatever only the other has. */
const filledIn = (stays: SheetChange, goes: SheetChange): SheetChange => {
  const isCharacteristic = (counter: string): boolean => CHARACTERISTICS.some((name) => name === counter)
  const hasCharacteristics = Object.keys(stays.counts).some(isCharacteristic)
  const counts = Object.entries(goes.counts).filter(
    ([counter]) => !hasCharacteristics || !isCharacteristic(counter),
  )
  return {
    ...stays,
    set: {
      ...goes.set,
      offStage: undefined,
      ...stays.set,
      ...(goes.set.kind === 'familiar' && { kind: 'familiar', offStage: goes.set.offStage }),
    },
    counts: { ...Object.fromEntries(counts), ...stays.counts },
    xp: [...stays.xp, ...goes.xp.filter(({ subject }) => !stays.xp.some((one) => one.subject === subject))],
    puts: [
      ...stays.puts,
      ...goes.puts.filter(({ list, key }) => !stays.puts.some((one) => one.list === list && one.key === key)),
    ],
  }
}

/** One arrival, in the place of the earlier. */
const mergeArrivals = (saga: Saga, id: string, into: string): void => {
  const [goes, stays] = [id, into].map((who) => saga.journal.whole(arrivalOf(saga, who))) as [Entry, Entry]
  if (goes.input.kind !== 'sheet' || stays.input.kind !== 'sheet') return
  const { season, phase, id: first } = inJournalOrder(goes, stays) < 0 ? goes : stays
  const input = JSON.parse(JSON.stringify(withId(filledIn(stays.input, goes.input), id, into))) as SheetChange
  saga.journal.remove([goes.id, stays.id])
  saga.record(input, { season, phase, id: first })
  // Someone who came in secret stays a secret.
  const key = (entry: number): string => secretKey({ what: 'entry', id: `${entry}` })
  const mark = saga.undated('secrecy').get(key(first === goes.id ? stays.id : goes.id))
  if (!mark) return
  saga.setUndated('secrecy', secretKey(mark), null)
  saga.setUndated('secrecy', key(first), { ...mark, id: `${first}` })
}

const mergeUndated = (saga: Saga, id: string, into: string): void => {
  for (const { list, key, value } of undatedRows(saga)) {
    const isPicture = list === 'portraits' || list === 'sigils'
    const [newKey, newValue] = [withId(key, id, into), isPicture ? value : withId(value, id, into)]
    if (newKey === key) {
      if (!isPicture && mentions(value, id)) saga.setUndated(list, key, newValue)
      continue
    }
    const held = saga.undated(list).get(newKey)
    saga.setUndated(list, key, null)
    // That one sheet was shared with the players says nothing of the other.
    if (list === 'secrecy' && key === secretKey({ what: 'sheet', id })) continue
    if (held === undefined) saga.setUndated(list, newKey, newValue)
    else if (list === 'secrets') saga.setUndated(list, newKey, bothTexts(`${held}`, `${value}`))
  }
}

const bothTexts = (...texts: string[]): string => [...new Set(texts)].filter(Boolean).join('\n\n')

export const mergePeople = (saga: Saga, { id, into, inClashes }: Parsed<'people.merge'>): void => {
  const { journal, store } = saga
  const [goes, stays] = [saga.profile(id), saga.profile(into)]
  if (id === into) throw new Refusal('Choose someone else to merge with.')
  const { state } = saga.at(Math.max(saga.info.current, journal.heads.at(-1)?.season ?? 0))
  const magi = [id, into].flatMap((who) => magusOf(state, state.characters.get(who))?.id ?? [])
  if (magi.length > 1 || magi.includes(id) || magi.includes(into))
    throw new Refusal(
      'A familiar cannot be merged with its own magus, or with another’s familiar. End the bond first.',
    )
  const clashes = clashesOf(saga, id, into)
  if (clashes.length && inClashes !== id && inClashes !== into)
    throw new Refusal(`Both have ${listed(clashes)}. Choose whose to keep.`)
  const [loser, winner] = inClashes === id ? [into, id] : [id, into]
  for (const { season, event } of clashing(saga, loser, winner))
    if (event) journal.remove([event])
    else for (const booking of bookingsIn(saga, season)) release(saga, booking, loser)

  for (const who of [id, into]) separateFamiliarArrival(saga, who)
  mergeArrivals(saga, id, into)
  // A figure that was typed for one of them says nothing of what the other had gained.
  const typed = journal.wholes(
    journal.heads.filter(
      ({ kind, people }) => kind === 'sheet' && (people.includes(id) || people.includes(into)),
    ),
  )
  journal.put(
    typed.flatMap((entry) =>
      entry.input.kind === 'sheet' && !entry.input.arrives
        ? { ...entry, input: asRecordedGains(entry.input, entry.effects) }
        : [],
    ),
  )
  journal.put(entriesMentioning(saga, id).map((entry) => withId(entry, id, into)))
  const planned = store.all(plans).filter((plan) => mentions(plan, id))
  store.put(plans, withId(planned, id, into))
  const alone = (activity: Activity | null): Activity | null =>
    activity && peopleIn(activity).includes(into) ? leaving(activity, id) : activity
  const usual = store.all(routines).map((row) => ({ ...row, routine: row.routine.map(alone) }))
  const hasOwn = usual.some((row) => row.id === into)
  store.remove(routines, [id])
  store.put(
    routines,
    withId(
      usual.filter((row) => !hasOwn || row.id !== id),
      id,
      into,
    ),
  )
  const former = [goes.name, ...[id, into].flatMap((who) => saga.undated('formerNames').get(who) ?? [])]
  mergeUndated(saga, id, into)
  const others = [...new Set(former)].filter((name) => name !== stays.name)
  saga.setUndated('formerNames', into, others.length ? others : null)
  saga.setProfile(into, {
    ...stays,
    player: stays.player || goes.player,
    notes: bothTexts(stays.notes, goes.notes),
  })
  saga.setProfile(id, null)
}
