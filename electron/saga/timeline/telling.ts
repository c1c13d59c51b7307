import { peopleIn } from '#rules/engine/participants'
import { daysLostIn } from '#rules/game/stories/lost-time'
import type { Parsed } from '#shared/contract/index'
import type { Dice } from '#shared/dice'
import type { Entry, EntryHead } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { sameData } from '#shared/same-data'
import type { Season } from '#shared/season'
import type { Tale } from '#shared/topics/stories'
import { playedIn } from '../bookings'
import { changeEntry, entryIn } from '../mending/amend'
import { numbered } from '../numbering'
import type { Saga } from '../saga'
import { displace, restore, reviseDisplaced } from './displaced'
import {
  type Outline,
  partIn,
  partsOf,
  type Revised,
  revised,
  rivalFor,
  roleOf,
  taleIn,
  talesIn,
  type Told,
} from './story-parts'

/** Entering, changing, moving and removing a story, with all that it owns. */

const everyone = (): boolean => true

/** Those whose lost days differ between two tellings. */
const retimed = (was: Pick<Tale, 'party'>, now: Pick<Tale, 'party'>): string[] => {
  const days = (tale: Pick<Tale, 'party'>, who: string): number => {
    const part = partIn(tale, who)
    return part ? daysLostIn(part) : 0
  }
  return [...was.party, ...now.party].map(({ who }) => who).filter((who) => days(was, who) !== days(now, who))
}

const NOBODY = { party: [] }

/** Works out again what these people have already played in a season, since their lost days have changed. */
const rework = (saga: Saga, season: Season, people: readonly string[]): void => {
  for (const played of people.length ? playedIn(saga, season) : []) {
    if (played.kind === 'adventure' || !peopleIn(played.input).some((who) => people.includes(who))) continue
    const entry = saga.record(played.input, played)
    // A die that the app rolled does not become one that was thrown at the table.
    const rolls = entry.account.rolls.map(
      (roll) => played.account.rolls.find(({ purpose }) => purpose === roll.purpose) ?? roll,
    )
    const clashes = played.account.warnings.filter(({ clash }) => clash)
    const isSame = sameData([played.effects, played.account.lines], [entry.effects, entry.account.lines])
    const warnings = [...entry.account.warnings, ...clashes]
    saga.journal.put([isSame ? played : { ...entry, account: { ...entry.account, rolls, warnings } }])
  }
}

const threadsOf = (entry?: EntryHead): string[] =>
  (entry?.effects ?? []).flatMap((one) =>
    one.op === 'register' && one.put.list === 'threads' ? one.put.key : [],
  )

/** What came of a loose end or a reminder goes with it. */
const dropSettlements = ({ journal }: Saga, was: EntryHead, now?: EntryHead): void => {
  const gone =
    was.kind === 'settleThread' ? [] : threadsOf(was).filter((key) => !threadsOf(now).includes(key))
  if (!gone.length) return
  const settling = journal.heads.filter(
    (head) => head.kind === 'settleThread' && threadsOf(head).some((key) => gone.includes(key)),
  )
  journal.remove(settling.map(({ id }) => id))
}

/** Takes a story and its parts out of their season, and leaves that as it was without them. */
const withdraw = (saga: Saga, told: Told): void => {
  saga.journal.remove([told.id, ...partsOf(saga, told).map(({ id }) => id)])
  restore(saga, told, told.input.booked, everyone)
  rework(saga, told.season, retimed(told.input, NOBODY))
}

/** A part whose title alone is changed keeps its outcome as it was played. */
const enterPart = (saga: Saga, season: Season, { input, entry }: Revised): Entry => {
  const was = entry?.season === season ? entry : undefined
  if (was && sameData(was.input, input)) return was
  const now = saga.record(input, { season, id: entry?.id, dice: entry?.dice })
  const isRetitled = was && sameData({ ...was.input, title: '' }, { ...input, title: '' })
  if (!isRetitled || sameData(was.effects, now.effects)) return now
  const lines = was.account.lines.map((line, place) => ({
    ...line,
    title: now.account.lines[place]?.title ?? '',
  }))
  const kept = { ...now, effects: was.effects, account: { ...now.account, lines, gains: was.account.gains } }
  saga.journal.put([kept])
  return kept
}

const enterTale = (
  saga: Saga,
  tale: Tale,
  place: Pick<Told, 'id' | 'season' | 'dice'>,
  before?: Told,
): Entry => {
  const input = numbered(tale, before?.input)
  const isReworded =
    before?.season === place.season &&
    sameData([{ ...before.input, story: '' }, before.dice], [{ ...input, story: '' }, place.dice])
  if (!isReworded) return saga.record(tale, { ...place, phase: before?.phase, was: before?.input })
  saga.journal.put([{ ...before, input }])
  return { ...before, input }
}

export const tell = (
  saga: Saga,
  { tale: given, at, replaces, to, opened }: Parsed<'story.tell'>,
  dice?: Dice,
): { told: Entry; seasons: Entry[] } => {
  const before = replaces === undefined ? undefined : taleIn(saga, replaces)
  const season = (before ? (to ?? before.season) : at) ?? saga.info.current
  if (season > saga.info.current && season !== before?.season)
    throw new Refusal(`${saga.label(season)} is yet to come. Go back to today, or leave a reminder instead.`)
  const story = { id: replaces ?? saga.takeIds(), season }
  const isMoved = before !== undefined && before.season !== season
  const stayed = isMoved ? undefined : before
  const was: Outline = before ? { ...before.input, ...opened } : { ...given, party: [] }
  // Whoever a later story took from this one goes on it again in its new season.
  const party = was.party.filter(({ who }) => !isMoved || !rivalFor(saga, before, who))
  const old = before ? partsOf(saga, before) : []
  const parts = revised(old, { ...was, party }, given)
  const own = before?.input.booked ?? []
  if (isMoved) withdraw(saga, before)
  if (stayed) reviseDisplaced(saga, stayed, was, given)

  const held = new Set(stayed ? old.flatMap(({ input }) => peopleIn(input)) : [])
  const going = parts.flatMap(({ input }) => peopleIn(input))
  displace(
    saga,
    story,
    going.filter((who) => !held.has(who)),
    own,
  )
  const dropped = old.filter((part) => !parts.some(({ entry }) => entry === part)).map(({ id }) => id)
  saga.journal.remove(dropped)
  const seasons = parts.map((part) => enterPart(saga, season, part))

  // A part that is gone stays on the list, since a later story may have displaced some of it.
  const booked = [...(stayed ? own : []), ...seasons.map(({ id }) => id)]
  const isUntouched = before && sameData(opened, { quality: given.quality, party: given.party })
  const outline = isUntouched && { quality: before.input.quality, party: before.input.party }
  const tale = { ...given, ...outline, booked: [...new Set(booked)] }
  const told = enterTale(saga, tale, { ...story, dice: dice ?? before?.dice ?? {} }, before)
  const isLetGo = (who: string): boolean =>
    !going.includes(who) && roleOf(partIn(was, who)) !== roleOf(partIn(given, who))
  if (stayed) restore(saga, story, own, isLetGo)
  if (before) dropSettlements(saga, before, told)
  rework(saga, season, retimed(stayed?.input ?? NOBODY, tale))
  return { told, seasons }
}

/** Removes any entry, with what it owns. */
export const removeWithParts = (saga: Saga, entry: EntryHead): void => {
  if (entry.kind === 'tale') withdraw(saga, taleIn(saga, entry.id))
  else saga.journal.remove([entry.id])
  dropSettlements(saga, entry)
}

/** Changes or moves any entry. A story and its parts move together, whichever of them is moved. */
export const changeWithParts = (saga: Saga, change: Parsed<'journal.change'>): Entry => {
  const { id, season: to, dice } = change
  const was = entryIn(saga, id)
  const { input = was.input } = change
  if (was.kind === 'tale' && input.kind === 'tale')
    return tell(saga, { tale: input, replaces: id, to }, dice).told
  const owns = (told: Told): boolean => partsOf(saga, told).some((part) => part.id === id)
  const owner =
    to !== undefined && to !== was.season && input.kind === was.kind && talesIn(saga, was.season).find(owns)
  if (!owner) return changeEntry(saga, change)
  changeEntry(saga, { ...change, season: was.season })
  tell(saga, { tale: owner.input, replaces: owner.id, to })
  return entryIn(saga, id)
}
