import { DiceRoller } from '#rules/engine/dice'
import { keeping, peopleIn } from '#rules/engine/participants'
import { tryResolve } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import type { Activity, ActivityOf } from '#shared/activities'
import type { Share } from '#shared/activity-parts'
import type { Plan } from '#shared/entry'
import { type Order, ORDER_LIMITS } from '#shared/orders'
import { Refusal } from '#shared/refusal'
import { sameData } from '#shared/same-data'
import { placeInYear, type Season, yearOf } from '#shared/season'
import type { Cell, Grid } from '#shared/views/seasons'
import { folded } from '#shared/words'
import { bookingsIn, fill, release } from '../bookings'
import { Run } from '../run'
import type { Saga } from '../saga'
import { checkChoices, choicesOnly } from './choices'
import { ownersIn } from './owners'

/** How an order becomes a plan. The player's page and the GM's app both do it here, and so get the same plan. */

/** One person's season. */
export type CellRef = Pick<Order, 'who' | 'season'>

const sharesOf = (adventure: ActivityOf<'adventure'>, who: string): Share[] =>
  [adventure, ...adventure.others].find((one) => one.who === who)?.shares ?? []

/** As much of an activity as is this person's to choose. */
export const partOf = (activity: Activity, who: string): Activity => {
  if (activity.kind === 'adventure') return choicesOnly({ ...activity, who, shares: sharesOf(activity, who) })
  const own = activity.who === who ? activity : keeping(activity, (id) => id === who || id === activity.who)
  return choicesOnly(own ?? activity)
}

/** Someone who is down for two things has the one that they lead. */
export const bookingOf = (bookings: readonly Plan[], who: string): Plan | undefined =>
  bookings.find(({ activity }) => activity.who === who) ??
  bookings.find(({ activity }) => peopleIn(activity).includes(who))

/** What an order for someone's season would have to say, to leave it as it is. */
export const standingIn = (bookings: readonly Plan[], who: string): Activity | null => {
  const booking = bookingOf(bookings, who)
  return booking ? partOf(booking.activity, who) : null
}

/** Whether two activities are the same person's lesson or work, whoever else is in it. */
export const isSameWork = (a: Activity, b: Activity): boolean =>
  a.kind === b.kind &&
  a.who === b.who &&
  (!('pupils' in a && 'subject' in a && 'subject' in b) || a.subject === b.subject)

const PLACES = ['pupils', 'assistants', 'partners'] as const

const placesIn = (activity: Activity): Partial<Record<(typeof PLACES)[number], string[]>> =>
  activity as object

/** The activity with these people too, each in the place that they have in the other. */
const joinedBy = (activity: Activity, people: readonly string[], other: Activity): Activity => {
  const joined = { ...activity }
  for (const place of PLACES) {
    const [own, theirs = []] = [placesIn(activity)[place], placesIn(other)[place]]
    if (own) placesIn(joined)[place] = [...new Set([...own, ...theirs.filter((id) => people.includes(id))])]
  }
  return joined
}

const withShares = (adventure: ActivityOf<'adventure'>, who: string, shares: Share[]): Activity => {
  if (adventure.who === who) return { ...adventure, shares }
  const { others } = adventure
  const isIn = others.some((one) => one.who === who)
  return {
    ...adventure,
    others: isIn
      ? others.map((one) => (one.who === who ? { who, shares } : one))
      : [...others, { who, shares }],
  }
}

/** The activity that an order makes of its season, and the booking that it changes, if any. */
export const fillingFor = (
  saga: Saga,
  { who, season }: CellRef,
  ordered: Activity,
): { activity: Activity; was?: Plan } => {
  const { name } = saga.profile(who)
  if (!peopleIn(ordered).includes(who)) throw new Refusal(`${name} has no part in that activity.`)
  const wanted = partOf(ordered, who)
  const bookings = bookingsIn(saga, season)
  const own = bookingOf(bookings, who)
  if (wanted.kind === 'adventure') {
    const was = [...(own ? [own] : []), ...bookings].find(
      (one) =>
        one.activity.kind === 'adventure' &&
        (one === own || folded(one.activity.title) === folded(wanted.title)),
    )
    return was?.activity.kind === 'adventure'
      ? { was, activity: withShares(was.activity, who, wanted.shares) }
      : { activity: wanted }
  }
  const was = bookings.find(({ activity }) => isSameWork(activity, wanted))
  if (wanted.who !== who) {
    const joined = was && joinedBy(was.activity, [who], wanted)
    if (joined && peopleIn(joined).includes(who)) return { was, activity: joined }
    if ('pupils' in wanted || ('recipient' in wanted && wanted.recipient === who)) return { activity: wanted }
    throw new Refusal(`${saga.profile(wanted.who).name} has no such work planned for ${name} to join.`)
  }
  if (!was) return { activity: wanted }
  // Other players' characters who have joined him did so by their own orders.
  const ownerOf = ownersIn(saga)
  const stay = peopleIn(was.activity).filter((id) => !['', ownerOf(who)].includes(ownerOf(id)))
  const activity = joinedBy(wanted, stay, was.activity)
  return { was, activity: sameData(activity, choicesOnly(was.activity)) ? was.activity : activity }
}

/** Of what has been played, a player may only spend an adventure's experience, and only once. */
export const checkOpen = (saga: Saga, { who, season }: CellRef, activity: Activity | null): void => {
  const { current } = saga.info
  if (season >= current + 4 * ORDER_LIMITS.years)
    throw new Refusal(`Orders are taken for up to ${ORDER_LIMITS.years} years ahead.`)
  const played = bookingsIn(saga, season).filter(({ id }) => saga.journal.head(id))
  const own = bookingOf(played, who)?.activity
  if (own?.kind === 'adventure' && activity?.kind === 'adventure') {
    const spent = sharesOf(own, who)
    if (!spent.length || sameData(spent, sharesOf(activity, who))) return
    throw new Refusal(`The experience of ${own.title} has been spent already.`)
  }
  if (season < current)
    throw new Refusal(`${saga.label(season)} is closed. The first open season is ${saga.label(current)}.`)
  if (own) throw new Refusal(`${saga.profile(who).name} has already played ${saga.label(season)}.`)
  const was = activity && fillingFor(saga, { who, season }, activity).was
  if (played.some(({ id }) => id === was?.id))
    throw new Refusal('That has been played already, so only the GM can add someone to it.')
}

/** An order in a few words: “Read De Igne”, “Practice (Latin)”. */
export const titleFor = (world: World, activity: Activity | null, who: string): string => {
  if (!activity) return 'Nothing planned'
  const { account } = tryResolve(activity, { ...world, id: 0, dice: new DiceRoller() })
  const title = account.lines.find((line) => line.who === who)?.title ?? account.summary
  const part = partOf(activity, who)
  const subjects = 'shares' in part ? part.shares.map(({ subject }) => subject) : []
  return subjects.length ? `${title} (${subjects.join(', ')})` : title
}

/** What a plan makes has an id such as `b57` or `b57.2`, where 57 is the plan's. */
const MADE = /^([a-z])(\d+)([-. ]\d+)?$/

/** Places orders one by one, the earliest season first. */
export class OrderPlacer {
  /** The plans' ids here, by those that they had on the player's page. One that is not taken has 0. */
  private readonly ids = new Map<string, number>()
  private opened?: World

  constructor(
    private readonly saga: Saga,
    orders: readonly (Order & { player?: string })[],
  ) {
    for (const { player, id } of orders) if (id) this.ids.set(`${player} ${id}`, 0)
  }

  /** The saga as a season's activities find it, with the orders for the seasons before. */
  worldAt(season: Season): World {
    if (this.opened?.season !== season) this.opened = new Run(this.saga).opening(season)
    return this.opened
  }

  /** The activity with the ids that things have here. */
  renumbered(activity: Activity, player?: string): Activity {
    return JSON.parse(JSON.stringify(activity), (_key, value: unknown) => {
      const [, sort, id, rest = ''] = (typeof value === 'string' && MADE.exec(value)) || []
      const here = this.ids.get(`${player} ${id}`)
      return here === undefined ? value : `${sort}${here}${rest}`
    })
  }

  /** If it is refused, nothing has been written. */
  place(order: Order & { player?: string }, ordered: Activity | null): void {
    const { saga } = this
    const { who, season } = order
    const own = bookingsIn(saga, season).filter(({ activity }) => peopleIn(activity).includes(who))
    if (!ordered) {
      for (const booking of own) release(saga, booking, who)
      return
    }
    const { activity, was } = fillingFor(saga, order, ordered)
    const stands = own.length === 1 && own[0]?.id === was?.id && sameData(activity, was?.activity)
    if (!stands) checkChoices(this.worldAt(season), activity, who)
    const id = was?.id ?? saga.takeIds()
    // Dice that the GM typed ahead were for the work as it was.
    const isOwnWork = activity.who === who && activity.kind !== 'adventure'
    if (!stands) fill(saga, { id, season, activity, dice: was && !isOwnWork ? was.dice : {} }, who)
    if (order.id) this.ids.set(`${order.player} ${order.id}`, id)
  }
}

/** By season, and within one those who lead before those who join them. */
export const inPlacingOrder = <One extends Order>(
  orders: readonly One[],
  joins = ({ who, activity }: One): boolean => (activity?.who ?? who) !== who,
): One[] => orders.toSorted((a, b) => a.season - b.season || Number(joins(a)) - Number(joins(b)))

export const cellIn = (grids: readonly Grid[], { who, season }: CellRef): Cell =>
  grids.find(({ year }) => year === yearOf(season))?.rows.find(({ id }) => id === who)?.cells[
    placeInYear(season)
  ] ?? {
    status: 'absent',
    season,
  }
