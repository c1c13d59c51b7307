import { peopleIn } from '#rules/engine/participants'
import type { World } from '#rules/engine/ruleset'
import { isAlive } from '#rules/engine/state'
import type { Activity } from '#shared/activities'
import type { Parsed } from '#shared/contract/index'
import type { Incoming, OrderRow, Received, Taken } from '#shared/contract/turns'
import { cellKey } from '#shared/orders'
import { Refusal } from '#shared/refusal'
import { sameData, stringsIn } from '#shared/same-data'
import { yearOf } from '#shared/season'
import { bookingsIn } from '../bookings'
import { playerId } from '../players'
import type { Saga } from '../saga'
import { ownersIn } from './owners'
import {
  checkOpen,
  fillingFor,
  inPlacingOrder,
  isSameWork,
  partOf,
  OrderPlacer,
  standingIn,
  titleFor,
} from './placing'
import { activityIn, joinsAnother, type Words, wordsTitle } from './typed'

/** Makes plans of the orders that the GM has picked. Call it inside an action. */

export type Placed = Omit<OrderRow, 'before' | 'clashes'> & Pick<Incoming, 'source'>

export class OrderTaker {
  readonly placed: Placed[] = []
  readonly problems: Received['problems']
  readonly warnings: string[]
  readonly ownerOf: (who: string) => string
  private readonly placer: OrderPlacer
  /** What each season held before any order was placed. */
  private readonly stood: Map<string, Activity | null>

  constructor(
    private readonly saga: Saga,
    private readonly given: Parsed<'orders.commit'>,
  ) {
    const { orders, problems, warnings } = given.received
    this.problems = [...problems]
    this.warnings = [...warnings]
    this.ownerOf = ownersIn(saga)
    this.placer = new OrderPlacer(saga, orders)
    this.stood = new Map(
      orders.map((order) => [cellKey(order), standingIn(bookingsIn(saga, order.season), order.who)]),
    )
    const joins = ({ who, activity, words }: Incoming): boolean =>
      words ? joinsAnother(words) : (activity?.who ?? who) !== who
    for (const order of inPlacingOrder(orders, joins))
      try {
        this.placed.push(this.take(order))
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        this.problems.push({ source: order.source, text: `${this.cellOf(order)}: ${error.message}` })
      }
    this.keepAnswers()
  }

  /** What is picked of something that a player sent. */
  pickOf(key: string, doubt?: string): Taken {
    return this.given.picks[key] ?? (doubt ? 'none' : 'first')
  }

  private cellOf({ who, season }: Incoming): string {
    return `${this.saga.profiles.get(who)?.name ?? 'Someone'}, ${this.saga.label(season)}`
  }

  private take(order: Incoming): Placed {
    const { saga, placer } = this
    const { who, season, player, source, words, otherWords } = order
    const key = cellKey(order)
    const { name } = saga.profile(who)
    if (words || order.activity?.kind !== 'adventure') checkOpen(saga, order, null)
    const world = placer.worldAt(season)
    const character = world.state.characters.get(who)
    if (!character || !isAlive(character))
      throw new Refusal(`${name} is not among the living in that season.`)
    if (character.facts.offStage) throw new Refusal(`${name} is off stage, and has no seasons to plan.`)
    const read = (activity?: Activity | null, typed?: Words): Activity | null =>
      typed ? this.meant(order, world, typed) : activity ? placer.renumbered(activity, player) : null
    const first = read(order.activity, words)
    const second = this.secondChoice(order, () => read(order.otherwise, otherWords))
    const sender = this.given.received.senders.find((one) => one.player === player)
    const doubt = sender?.doubt ?? (first && this.consentLacking(order, first)) ?? undefined
    const asked = this.pickOf(key, doubt)
    const pick = asked === 'second' && !second ? 'first' : asked
    const activity = pick === 'second' ? second : first
    checkOpen(saga, order, activity)
    const titleOf = (one: Activity | null): string =>
      titleFor(world, one && fillingFor(saga, order, one).activity, who)
    const titles = { first: titleOf(first), second: second ? titleOf(second) : undefined }
    if (pick !== 'none') placer.place(pick === 'first' ? order : { ...order, id: undefined }, activity)
    const stands = pick !== 'none' && sameData(this.stood.get(key), standingIn(bookingsIn(saga, season), who))
    return {
      key,
      source,
      who,
      name,
      season,
      pick,
      ...titles,
      stands,
      doubt,
      saw: pick === 'first' ? order.saw : undefined,
    }
  }

  /** A second choice that cannot be had does not spoil the first. */
  private secondChoice(order: Incoming, read: () => Activity | null): Activity | null {
    try {
      const second = read()
      const lacking = second && this.consentLacking(order, second)
      if (lacking) throw new Refusal(lacking)
      return second
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.warnings.push(`${this.cellOf(order)}: the second choice is left out. ${error.message}`)
      return null
    }
  }

  private meant(order: Incoming, world: World, words: Words): Activity {
    const activity = activityIn(this.saga, world, order.who, words)
    if (activity) return activity
    const title = wordsTitle(words)
    this.warnings.push(
      `${this.cellOf(order)}: “${title}” matches nothing that the rules offer in that season, so it is planned as written, with no experience.`,
    )
    return { kind: 'other', who: order.who, title, shares: [] }
  }

  /** Another player's character gives a season, or vis, only by that player's own order or by a plan that stands. */
  private consentLacking(order: Incoming, ordered: Activity): string | undefined {
    const { saga, given } = this
    const { who, season, player } = order
    if (!player || ordered.kind === 'adventure') return undefined
    const activity = partOf(ordered, who)
    const standing = bookingsIn(saga, season).find((one) => isSameWork(one.activity, activity))?.activity
    if (standing && activity.who !== who) return undefined
    const agreed = given.received.orders
      .filter((other) => other.season === season && (given.picks[cellKey(other)] ?? 'first') === 'first')
      .filter((other) => other.activity && isSameWork(other.activity, activity) && other.who !== activity.who)
      .map((other) => other.who)
    const inIt = new Set([...agreed, ...(standing ? peopleIn(standing) : [])])
    const [named, namedAlready] = [stringsIn(activity), stringsIn(standing)]
    const other = [...saga.profiles.keys()].find(
      (id) =>
        named.includes(id) &&
        !['', player].includes(this.ownerOf(id)) &&
        !inIt.has(id) &&
        !namedAlready.includes(id),
    )
    return (
      other &&
      `It needs the season or the vis of ${saga.profile(other).name}, another player’s character, and ${this.ownerOf(other)} has not ordered that.`
    )
  }

  /** Notes who has answered, and keeps their aging dice for the year's end. */
  private keepAnswers(): void {
    const { saga, placed } = this
    const { current } = saga.info
    const { senders } = this.given.received
    const taken = placed.filter(({ pick, stands }) => pick !== 'none' && !stands)
    const players = new Set(taken.map(({ who }) => this.ownerOf(who)))
    for (const { player, aging, doubt } of senders) {
      const dice = Object.entries(aging).filter(([key]) => this.pickOf(key, doubt) !== 'none')
      for (const [key, faces] of dice) saga.setUndated('agingDice', key, { year: yearOf(current), faces })
      const own = placed.filter(({ who }) => this.ownerOf(who) === player)
      if (!doubt && (dice.length || !own.length || own.some(({ pick }) => pick !== 'none')))
        players.add(player)
    }
    for (const player of players) {
      const id = playerId(saga, player)
      if (!id) continue
      const [earlier, sender] = [
        saga.undated('answers').get(id),
        senders.find((one) => one.player === player),
      ]
      const seasons = placed.filter(({ who }) => this.ownerOf(who) === player).map(({ season }) => season)
      const { digest, made, note = '' } = sender ?? earlier ?? {}
      saga.setUndated('answers', id, {
        season: current,
        until: Math.max(current, ...seasons),
        digest,
        made,
        note,
      })
    }
  }
}
