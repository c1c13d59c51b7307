import { MemoryTables } from '#db/in-memory'
import { mystagogueIn, peopleIn } from '#rules/engine/participants'
import type { Character } from '#rules/engine/state'
import type { Activity, Routine } from '#shared/activities'
import type { Passage } from '#shared/contract/secrets'
import type { Entry } from '#shared/entry'
import type { Undated } from '#shared/lists'
import { markedName } from '#shared/references'
import { inJournalOrder } from '../fold'
import { perRevision } from '../per-revision'
import { playerNamed } from '../players'
import { Saga } from '../saga'
import { Censor, plainSeason, withoutNote } from './censor'
import { hiddenFrom, redactorFor } from './hidden'
import * as tables from '#db/schema'

/** The saga as one reader knows it. Whatever is made for a player is made from this, and from nothing else. */
export interface View {
  /** For a player it is a saga of its own, in memory, that never had the secrets. So no total can count them. */
  saga: Saga
  /** Undefined for the GM, and empty for any player. */
  player?: string
  /** False for those who are known by name only. */
  hasSheet(who: Character): boolean
  hidesWarping: boolean
  /** For the GM: what was found to name a secret. */
  passages: Passage[]
}

const playersView = (saga: Saga, player: string, pending: readonly Entry[]): View => {
  const { journal, store, info } = saga
  const whole = [...journal.wholes(journal.heads, markedName), ...pending].sort(inJournalOrder)
  const hidden = hiddenFrom(saga, player, whole)
  const { passages } = hidden
  const censor = new Censor(hidden, saga.at().rules, journal.nameOf)
  const entries = whole.flatMap((entry) => {
    passages.place = {
      where: `Entry of ${saga.label(entry.season)}`,
      to: `/handouts/secrets?entry=${entry.id}`,
    }
    return censor.pass(entry) ?? []
  })

  // Of what has no date, only these lists come in.
  const undated: (typeof tables.undated.$inferSelect)[] = []
  const keep = <List extends keyof Undated>(list: List, key: string, value?: Undated[List] | null): void =>
    void (value && undated.push({ id: `${list} ${key}`, list, key, value }))
  const isKnown = (who: string): boolean => !hidden.people.has(who) && !hidden.isAway(who, Infinity)
  const profiles = [...saga.profiles].flatMap(([id, profile]) => {
    if (hidden.people.has(id) || hidden.unheardOf.has(id)) return []
    passages.place = { where: `Notes on ${profile.name}`, to: `/characters/${id}/notes` }
    const name = hidden.redactor.name(profile.name)
    if (hidden.isAway(id, journal.arrivalOf(id)?.season ?? 0, true))
      return { id, name, player: '', notes: '' }
    const redactor = redactorFor(hidden, [id], profile.notes)
    keep('sigils', id, redactor.prose(saga.undated('sigils').get(id) ?? ''))
    keep('portraits', id, saga.undated('portraits').get(id))
    return {
      id,
      name,
      player: profile.player,
      notes: hidden.notes.has(id) ? '' : redactor.prose(profile.notes),
    }
  })
  passages.place = { where: 'Catalogue', to: '/characters/catalogue' }
  for (const list of ['catalogue', 'calendar'] as const)
    for (const [key, item] of saga.undated(list)) keep(list, key, hidden.redactor.from(item))

  passages.place = { where: 'A planned season', to: '/seasons' }
  const isOpen = (activity: Activity): boolean =>
    [...peopleIn(activity), ...mystagogueIn(activity)].every(isKnown) &&
    !censor.effects.needsHidden(activity) &&
    !redactorFor(hidden, peopleIn(activity)).findsSecretIn(withoutNote(activity))
  const played = new Set(pending.map(({ id }) => id))
  let nextId = pending.reduce((next, { id }) => Math.max(next, id + 1), info.nextId)
  const plans = store
    .all(tables.plans)
    .filter(({ id }) => !played.has(id))
    .flatMap(({ activity, ...plan }) =>
      isOpen(activity)
        ? { ...plan, activity: withoutNote(activity) }
        : peopleIn(activity)
            .filter(isKnown)
            .map((who) => ({ ...plan, id: nextId++, activity: plainSeason(activity, who) })),
    )
  const shown = (who: string, routine: Routine): Routine =>
    routine.map((one) => one && (isOpen(one) ? withoutNote(one) : plainSeason(one, who)))
  const routines = store
    .all(tables.routines)
    .flatMap(({ id, routine }) => (isKnown(id) ? { id, routine: shown(id, routine) } : []))
  for (const [key, { who, from, routine }] of saga.undated('laterRoutines'))
    if (isKnown(who)) keep('laterRoutines', key, { who, from, routine: routine && shown(who, routine) })

  // Of tonight's page, the title, the notes and the aura are the GM's.
  for (const [key, { season, since, party }] of saga.undated('tonight'))
    keep('tonight', key, {
      title: 'Tonight',
      realm: 'Magic',
      notes: [],
      season,
      since,
      party: party.filter(isKnown),
    })

  const rows = {
    saga: [{ ...info, nextId }],
    profiles,
    undated,
    entries,
    entryBodies: entries,
    plans,
    routines,
  }
  return {
    saga: new Saga(new MemoryTables(rows), saga.path),
    player,
    hasSheet: ({ id, facts }) => !facts.offStage || hidden.isShared(id),
    hidesWarping: hidden.warping,
    passages: [...passages.found.values()],
  }
}

/** A screen asks for the same view several times over. */
const storedView = perRevision((saga, player: string) => playersView(saga, player, []))

/**
 * The saga as a player may know it, or with no player as the GM does. It only reads the saga.
 * `pending` are entries that are about to be written, and count as if they were.
 */
export const viewFor = (saga: Saga, typed: string | undefined, pending: readonly Entry[] = []): View => {
  if (typed === undefined) return { saga, hasSheet: () => true, hidesWarping: false, passages: [] }
  const player = playerNamed(saga, typed)
  return pending.length ? playersView(saga, player, pending) : storedView(saga, player)
}
