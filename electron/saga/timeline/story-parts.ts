import { keeping, peopleIn } from '#rules/engine/participants'
import type { Activity, ActivityOf } from '#shared/activities'
import type { Entry } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { sameData } from '#shared/same-data'
import type { Season } from '#shared/season'
import type { Part, Tale } from '#shared/topics/stories'
import { type ActivityEntry, playedIn } from '../bookings'
import { entryIn } from '../mending/amend'
import type { Saga } from '../saga'

/** A story is one entry. Its parts are the seasons that it takes: its adventure, and the last of each who dies. */

export type Told = Entry & { input: Tale }
export type Outline = Pick<Tale, 'title' | 'quality' | 'party'>

export const taleIn = (saga: Saga, id: number): Told => {
  const entry = entryIn(saga, id)
  if (entry.input.kind !== 'tale') throw new Refusal('That entry was not made with the story form.')
  return { ...entry, input: entry.input }
}

export const talesIn = (saga: Saga, season: Season): Told[] =>
  saga.journal
    .between(season, season)
    .filter(({ kind }) => kind === 'tale')
    .map(({ id }) => taleIn(saga, id))

/** A part that has since been turned into other work is the story's no longer. */
export const partsOf = (saga: Saga, { season, input }: Told): ActivityEntry[] =>
  (input.booked.length ? playedIn(saga, season) : []).filter(
    ({ id, kind }) => input.booked.includes(id) && (kind === 'adventure' || kind === 'other'),
  )

export const roleOf = (part?: Part): 'dies' | 'adventure' | undefined =>
  part?.dies ? 'dies' : part?.takes === 'adventure' ? 'adventure' : undefined

export const partIn = ({ party }: Pick<Tale, 'party'>, who: string): Part | undefined =>
  party.find((part) => part.who === who)

/** The other story of the season that has someone in one of its parts. */
export const rivalFor = (
  saga: Saga,
  { id, season }: Pick<Told, 'id' | 'season'>,
  who: string,
): Told | undefined =>
  talesIn(saga, season).find(
    (other) => other.id !== id && partsOf(saga, other).some(({ input }) => peopleIn(input).includes(who)),
  )

type Adventure = ActivityOf<'adventure'>
type Member = Pick<Part, 'who' | 'shares'>

const membersOf = ({ who, shares, others }: Adventure): Member[] => [{ who, shares }, ...others]

export const adventureOf = (title: string, quality: number, party: readonly Member[]): Adventure[] => {
  const [first, ...others] = party.map(({ who, shares }) => ({ who, shares }))
  return first ? [{ kind: 'adventure', title, quality, ...first, others }] : []
}

/** The story with its adventure as it now stands, which may have been changed in the grid. */
export const asItStands = (saga: Saga, told: Told): Tale => {
  const adventures = partsOf(saga, told).flatMap(({ input }) => (input.kind === 'adventure' ? input : []))
  const party = told.input.party.map((part): Part => {
    const member = adventures.flatMap(membersOf).find(({ who }) => who === part.who)
    if (member) return { ...part, takes: 'adventure', shares: member.shares }
    const hasLeft = roleOf(part) === 'adventure' && !rivalFor(saga, told, part.who)
    return hasLeft ? { ...part, takes: 'study', daysLost: 0 } : part
  })
  return { ...told.input, quality: adventures[0]?.quality ?? told.input.quality, party }
}

/** A part, and the entry that it has been until now. */
export interface Revised {
  input: Activity
  entry?: ActivityEntry
}

/** The parts once what differs between two tellings has been changed in them, and nothing else. */
export const revised = (parts: readonly ActivityEntry[], was: Outline, now: Outline): Revised[] => {
  const stays = (who: string): boolean => roleOf(partIn(was, who)) === roleOf(partIn(now, who))
  const isIn = (input: Activity) => (who: string) =>
    stays(who) || roleOf(partIn(now, who)) === (input.kind === 'adventure' ? 'adventure' : 'dies')
  const reshared = (member: Member): Member => {
    const shares = partIn(now, member.who)?.shares
    return !shares || sameData(shares, partIn(was, member.who)?.shares) ? member : { ...member, shares }
  }
  const kept = parts.flatMap((entry): Revised[] => {
    const rest = keeping(entry.input, isIn(entry.input))
    if (!rest || !('title' in rest)) return []
    const title = rest.title === was.title ? now.title : rest.title
    if (rest.kind !== 'adventure') return [{ entry, input: { ...rest, title } }]
    const quality = was.quality === now.quality ? rest.quality : now.quality
    const [adventure] = adventureOf(title, quality, membersOf(rest).map(reshared))
    return [{ entry, input: { ...rest, ...adventure } }]
  })
  const placed = new Set(kept.flatMap(({ input }) => peopleIn(input)))
  const joining = now.party.filter(({ who }) => !stays(who) && !placed.has(who))
  const going = joining.filter((part) => roleOf(part) === 'adventure')
  const joined = kept.find(({ input }) => input.kind === 'adventure')
  if (joined?.input.kind === 'adventure')
    joined.input.others.push(...going.map(({ who, shares }) => ({ who, shares })))
  const fresh = [
    ...(joined ? [] : adventureOf(now.title, now.quality, going)),
    ...joining
      .filter(({ dies }) => dies)
      .map(({ who }): Activity => ({ kind: 'other', who, title: now.title, shares: [] })),
  ]
  return [...kept, ...fresh.map((input) => ({ input }))]
}
