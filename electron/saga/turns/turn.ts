import { MemoryTables } from '#db/in-memory'
import { plans } from '#db/schema'
import type { Activity } from '#shared/activities'
import type { Faces } from '#shared/dice'
import { cellKey, type Orders } from '#shared/orders'
import { Refusal } from '#shared/refusal'
import { sameData } from '#shared/same-data'
import { yearOf } from '#shared/season'
import { describeCell } from '#shared/views/seasons'
import type { TurnWork } from '#shared/views/turn'
import { bookingsIn } from '../bookings'
import { gridOf } from '../grid'
import { Saga } from '../saga'
import {
  bookingOf,
  cellIn,
  type CellRef,
  checkOpen,
  inPlacingOrder,
  partOf,
  OrderPlacer,
  standingIn,
  titleFor,
} from './placing'
import type { TurnView } from './turn-view'

const sagaOf = ({ rows, key }: TurnView): Saga =>
  new Saga(new MemoryTables({ ...rows, entryBodies: rows.entries }), key)

/** A player at work on his turn. His orders are where his copy of the view has come to differ from the one he was sent. */
export class Turn {
  readonly saga: Saga
  note = ''
  aging: Record<string, Faces> = {}
  private readonly sent: Saga
  private readonly secondChoices = new Map<string, CellRef & { activity: Activity }>()
  /** Seasons that he has sent orders for. If he goes back to what stood there, that is an order too. */
  private readonly ordered = new Map<string, CellRef>()

  constructor(readonly view: TurnView) {
    this.saga = sagaOf(view)
    this.sent = sagaOf(view)
  }

  checkOwn(who: string): void {
    if (!this.view.people.some(({ id }) => id === who))
      throw new Refusal('That is not one of your characters.')
  }

  /** Refuses what is not his to change. */
  check(ref: CellRef, activity: Activity | null): void {
    this.checkOwn(ref.who)
    // An adventure that he has spent in this page may be spent anew.
    checkOpen(
      this.sent,
      ref,
      activity?.kind === 'adventure' || ref.season < this.saga.info.current ? activity : null,
    )
  }

  setSecond({ who, season }: CellRef, activity: Activity | undefined): void {
    this.check({ who, season }, null)
    if (activity)
      this.secondChoices.set(cellKey({ who, season }), { who, season, activity: partOf(activity, who) })
    else this.secondChoices.delete(cellKey({ who, season }))
  }

  markSent(orders: readonly CellRef[] = this.orders()): void {
    for (const { who, season } of orders) this.ordered.set(cellKey({ who, season }), { who, season })
  }

  orders(): TurnWork['orders'] {
    const { saga, sent, view } = this
    const refs = [
      ...saga.store.all(plans),
      ...view.rows.plans,
      ...view.adventures,
      ...this.secondChoices.values(),
      ...this.ordered.values(),
    ]
    const seasons = [...new Set(refs.map(({ season }) => season))].sort((a, b) => a - b)
    const placer = new OrderPlacer(saga, [])
    return seasons.flatMap((season) => {
      const [before, now] = [bookingsIn(sent, season), bookingsIn(saga, season)]
      return view.people.flatMap(({ id: who, name }) => {
        const [booking, activity] = [bookingOf(now, who), standingIn(now, who)]
        const key = cellKey({ who, season })
        const otherwise = activity ? this.secondChoices.get(key)?.activity : undefined
        if (!otherwise && !this.ordered.has(key) && sameData(activity, standingIn(before, who))) return []
        const cell = cellIn([gridOf(saga, yearOf(season))], { who, season })
        return {
          who,
          season,
          activity,
          otherwise,
          name,
          id: booking && booking.id >= sent.info.nextId && activity?.who === who ? booking.id : undefined,
          saw: describeCell(cell).slice(0, 1000),
          title: titleFor(placer.worldAt(season), booking?.activity ?? null, who),
          second: otherwise && titleFor(placer.worldAt(season), otherwise, who),
        }
      })
    })
  }

  /** Takes up the work that the browser kept. An order that no longer fits the file is dropped. */
  restore({ orders, note, aging, year }: Orders): void {
    const { saga, view } = this
    this.note = note
    if (year === yearOf(saga.info.current))
      this.aging = Object.fromEntries(
        Object.entries(aging).filter(([key]) => view.aging.some((one) => one.key === key)),
      )
    saga.act(() => {
      const placer = new OrderPlacer(saga, orders)
      for (const order of inPlacingOrder(orders))
        try {
          this.check(order, order.activity)
          placer.place(order, order.activity && placer.renumbered(order.activity))
          if (order.otherwise) this.setSecond(order, placer.renumbered(order.otherwise))
        } catch (error) {
          if (!(error instanceof Refusal)) throw error
        }
      return { label: null, value: null }
    })
  }
}
