import { keeping, peopleIn } from '#rules/engine/participants'
import { livingIn } from '#rules/engine/state'
import { daysLostIn } from '#rules/game/stories/lost-time'
import type { Activity } from '#shared/activities'
import { type Entry, PHASE, type Plan } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { sameData } from '#shared/same-data'
import { book, bookingsIn, cancel } from '../bookings'
import type { Saga } from '../saga'
import { type Outline, partIn, revised, rivalFor, talesIn, type Told } from './story-parts'

/** What people were down for before a story took their season. It comes back when the story lets them go. */

/** Stories that took people from the same work each keep all of it, as it would be without any of them. */
interface Work {
  booking: Plan
  /** If it had been played. */
  entry?: Entry
  /** The days that each story had taken from its people by then. */
  lost: number[]
  /** It could not go on without those who left. */
  ended: boolean
}

type Displaced = Work & { who: string[] }

type Story = Pick<Told, 'id' | 'season'>

export const displacedBy = (saga: Saga, id: number): Displaced[] =>
  (saga.undated('displaced').get(`${id}`) ?? []) as Displaced[]

const keep = (saga: Saga, id: number, records: readonly Displaced[]): void => {
  const held = records.filter(({ who }) => who.length)
  if (!sameData(held, displacedBy(saga, id))) saga.setUndated('displaced', `${id}`, held.length ? held : null)
}

const lostBy = (saga: Saga, { season, activity }: Plan): number[] =>
  talesIn(saga, season)
    .flatMap(({ input }) => peopleIn(activity).map((who) => partIn(input, who)))
    .flatMap((part) => (part && daysLostIn(part)) || [])

/** Shared work that has been changed since these people left it, with them in their old places. */
export const rejoined = (now: Activity, then: Activity, people: readonly string[]): Activity => {
  const joined = { ...now }
  const isBack = (who: string): boolean => people.includes(who)
  if ('pupils' in joined && 'pupils' in then)
    joined.pupils = [...joined.pupils, ...then.pupils.filter(isBack)]
  if ('assistants' in joined && 'assistants' in then)
    joined.assistants = [...joined.assistants, ...then.assistants.filter(isBack)]
  if ('partners' in joined && 'partners' in then)
    joined.partners = [...joined.partners, ...then.partners.filter(isBack)]
  if ('others' in joined && 'others' in then) {
    const party = [{ who: then.who, shares: then.shares }, ...then.others]
    joined.others = [...joined.others, ...party.filter(({ who }) => isBack(who))]
  }
  return joined
}

/** The work with those back in it whom stories have taken before. */
const asItWouldBe = (saga: Saga, booking: Plan, earlier: readonly Displaced[]): Omit<Work, 'ended'> => {
  const [first] = earlier
  const away = earlier.flatMap(({ who }) => who)
  const left = first && keeping(first.booking.activity, (who) => !away.includes(who))
  if (first && sameData({ ...first.booking, activity: left }, booking)) return first
  const head = saga.journal.head(booking.id)
  const activity = first ? rejoined(booking.activity, first.booking.activity, away) : booking.activity
  return {
    booking: { ...booking, activity },
    entry: head && saga.journal.whole(head),
    lost: lostBy(saga, booking),
  }
}

/** Takes people out of all that they are down for, besides the story's own parts. */
export const displace = (saga: Saga, story: Story, people: string[], own: number[]): void => {
  const stories = new Set([story.id, ...talesIn(saga, story.season).map(({ id }) => id)])
  const all = (): Displaced[] => [...stories].flatMap((id) => displacedBy(saga, id))
  const bookings = bookingsIn(saga, story.season)
  // Whoever was waiting for work to go on, as a pupil for his teacher, is taken from that too.
  for (const work of new Map(all().map((record) => [record.booking.id, record])).values()) {
    const { id, activity } = work.booking
    if (!work.ended || own.includes(id) || bookings.some((booking) => booking.id === id)) continue
    const away = all().flatMap(({ booking, who }) => (booking.id === id ? who : []))
    const who = peopleIn(activity).filter((one) => people.includes(one) && !away.includes(one))
    keep(saga, story.id, [...displacedBy(saga, story.id), { ...work, who }])
  }
  for (const booking of bookings) {
    const who = peopleIn(booking.activity).filter((one) => people.includes(one))
    if (!who.length || own.includes(booking.id)) continue
    const isOfIt = (record: Displaced): boolean => record.booking.id === booking.id
    const earlier = all().filter(isOfIt)
    const activity = keeping(booking.activity, (one) => !who.includes(one))
    const work = { ...asItWouldBe(saga, booking, earlier), ended: !activity }
    for (const id of stories) {
      const records = displacedBy(saga, id).map((one) => (isOfIt(one) ? { ...work, who: one.who } : one))
      keep(saga, id, id === story.id ? [...records, { ...work, who }] : records)
    }
    if (activity) book(saga, { ...booking, activity })
    else cancel(saga, booking.id)
  }
}

/** A change to a story also reaches the parts of it that a later story has displaced. */
export const reviseDisplaced = (saga: Saga, { season, input }: Told, was: Outline, now: Outline): void => {
  const revise = (record: Displaced): Displaced => {
    const { booking, entry } = record
    if (!entry || !input.booked.includes(booking.id)) return record
    const part = { ...entry, input: booking.activity }
    const activity = revised([part], was, now).find((one) => one.entry === part)?.input
    return activity ? { ...record, booking: { ...booking, activity } } : record
  }
  for (const { id } of talesIn(saga, season)) keep(saga, id, displacedBy(saga, id).map(revise))
}

/** The work as it can go on now. Whoever has been given something else in the meantime keeps that. */
const resumed = (saga: Saga, { booking, ended }: Displaced, people: string[]): Plan | undefined => {
  const bookings = bookingsIn(saga, booking.season)
  const busy = new Set(bookings.flatMap(({ activity }) => peopleIn(activity)))
  const living = livingIn(saga.at(booking.season, PHASE.opening).state)
  const isFree = (id: string): boolean => living(id) && !busy.has(id)
  const [then, back] = [booking.activity, people.filter(isFree)]
  const going = bookings.find(({ id }) => id === booking.id)
  if (!back.length) return undefined
  if (!going) {
    // If it went on without them and is gone now, the GM has cleared it for the others.
    const activity = keeping(then, (id) => (ended ? isFree(id) : back.includes(id)))
    return activity ? { ...booking, activity } : undefined
  }
  const isIn = (id: string): boolean => peopleIn(going.activity).includes(id)
  const isAsLeft = sameData(keeping(then, isIn), going.activity)
  const whole = isAsLeft && keeping(then, (id) => isIn(id) || back.includes(id))
  return { ...going, activity: whole || rejoined(going.activity, then, back) }
}

const putBack = (saga: Saga, record: Displaced, people: string[]): void => {
  const booking = resumed(saga, record, people)
  if (!booking) return
  const { entry, lost } = record
  const now = [booking.activity, booking.dice, lostBy(saga, booking)]
  if (entry && sameData(now, [entry.input, entry.dice, lost])) return saga.journal.put([entry])
  try {
    if (entry) saga.record(booking.activity, booking)
    else book(saga, booking)
  } catch (error) {
    // A plan whose season has closed is played now, and may have lost its book.
    if (!(error instanceof Refusal)) throw error
  }
}

/** Gives people back what the story took them from, once they are out of its parts, whose ids are `own`. */
export const restore = (saga: Saga, story: Story, own: number[], isLetGo: (who: string) => boolean): void => {
  const stillHeld = (record: Displaced): Displaced => ({
    ...record,
    who: record.who.filter((id) => !isLetGo(id)),
  })
  // A later story that took them from this one has nothing of it left to give back.
  for (const { id } of talesIn(saga, story.season))
    keep(
      saga,
      id,
      displacedBy(saga, id).map((record) => (own.includes(record.booking.id) ? stillHeld(record) : record)),
    )
  const records = displacedBy(saga, story.id)
  for (const record of records.toReversed()) {
    const people = record.who.filter(isLetGo)
    for (const who of people) {
      const rival = rivalFor(saga, story, who)
      if (rival) keep(saga, rival.id, [{ ...record, who: [who] }, ...displacedBy(saga, rival.id)])
    }
    if (people.length) putBack(saga, record, people)
  }
  keep(saga, story.id, records.map(stillHeld))
}
