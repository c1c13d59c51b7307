import { z } from 'zod'
import { parsed } from '#saga/parse'
import { withNamesRead } from '#saga/read-names'
import { handlersFor, suppliesOf } from '#saga/turns/handlers'
import { Turn } from '#saga/turns/turn'
import type { TurnView } from '#saga/turns/turn-view'
import { Activity } from '#shared/activities'
import { contract, isMethod, type Result } from '#shared/contract/index'
import type { SagaStatus } from '#shared/contract/session'
import { formatFaces } from '#shared/dice'
import { ORDER_LIMITS, ORDER_MARKS, Orders } from '#shared/orders'
import { Refusal } from '#shared/refusal'
import { yearOf } from '#shared/season'
import type { TurnHost, TurnWork } from '#shared/views/turn'
import { ordersText } from './orders-text'

/** The browser's storage, which may refuse to be read or written. */
type Shelf = () => Pick<Storage, 'getItem' | 'setItem'>

/** `file` tells one turn file from the next, and `asked` holds the seasons of all the orders that he has sent from it. */
const Kept = Orders.extend({
  file: z.number(),
  sent: z.boolean(),
  asked: z.array(z.object({ who: z.string(), season: z.int() })),
})

const hashOf = (text: string): number => {
  let hash = 0
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0
  return hash
}

/** The host inside a turn file. It answers the page's calls from the view, and keeps the player's work in his browser. */
export class PageHost implements TurnHost {
  readonly facts: TurnView
  private readonly turn: Turn
  private readonly handlers: ReturnType<typeof handlersFor>
  private readonly file: number
  private state = { made: 0, sent: false, asked: [] as z.infer<typeof Kept>['asked'] }
  private isKept = true

  constructor(
    json: string,
    private readonly shelf: Shelf,
  ) {
    this.facts = JSON.parse(json)
    this.file = hashOf(json)
    this.turn = new Turn(this.facts)
    this.handlers = handlersFor(this.turn)
    const kept = Kept.safeParse(
      this.stored((storage) => JSON.parse(storage.getItem(this.slot) ?? 'null')),
    ).data
    // What he has sent is the GM's now, and a newer file shows what she made of it.
    if (!kept || (kept.sent && kept.file !== this.file)) return
    this.turn.restore(kept)
    this.state = { made: kept.made, sent: kept.sent, asked: kept.file === this.file ? kept.asked : [] }
    this.turn.markSent(this.state.asked)
  }

  /** JSON text for JSON text, as on every host. */
  async call(request: string): Promise<string> {
    const { method, args } = JSON.parse(request)
    const result = await this.dispatch(method, args).then(
      (value): Result => ({ ok: true, value }),
      (error: Error): Result => ({
        ok: false,
        error: { kind: error instanceof Refusal ? 'refused' : 'fault', message: error.message },
      }),
    )
    return JSON.stringify(result)
  }

  work(): TurnWork {
    const { saga, note, aging } = this.turn
    const { player, aging: asked } = this.facts
    const orders = this.turn.orders()
    const lines = [
      ...orders.map(
        ({ name, season, title, second }) =>
          `${name}, ${saga.label(season)}: ${title}${second ? `, or else ${second}` : ''}`,
      ),
      ...asked.flatMap(({ key, label }) => (aging[key] ? `${label}: ${formatFaces(aging[key])}` : [])),
    ]
    const heading = `${ORDER_MARKS.heading} ${player}, for ${saga.info.name}`
    const text = ordersText({ ...this.ordersOf(orders), heading, lines })
    return { orders, note, aging, text, sent: this.state.sent, kept: this.isKept }
  }

  supplies: TurnHost['supplies'] = () => suppliesOf(this.turn)

  setSecond: TurnHost['setSecond'] = (spot, activity) => {
    this.turn.setSecond(
      spot,
      activity && withNamesRead(Activity, parsed(Activity, activity), () => this.turn.saga.at()),
    )
    this.changed()
  }

  setNote(note: string): void {
    this.turn.note = note.slice(0, ORDER_LIMITS.note)
    this.changed()
  }

  setAgingDie: TurnHost['setAgingDie'] = (key, faces) => {
    const { [key]: _before, ...others } = this.turn.aging
    this.turn.aging = faces ? { ...others, [key]: faces } : others
    this.changed()
  }

  markSent(): void {
    const asked = this.turn.orders().map(({ who, season }) => ({ who, season }))
    this.turn.markSent(asked)
    this.keep({ made: this.state.made, sent: true, asked })
  }

  private get slot(): string {
    return `orders ${this.facts.key}`
  }

  private get status(): SagaStatus {
    const { info, path, revision, store } = this.turn.saga
    const [undo, redo] = [store.pending('undo'), store.pending('redo')]
    return { ...info, path, revision, undo, redo, readOnly: false, notices: false, player: this.facts.player }
  }

  private async dispatch(method: string, args: unknown): Promise<unknown> {
    const { saga } = this.turn
    if (method === 'saga.status') return this.status
    if (method === 'saga.undo') return this.changed(saga.undoOrRedo('undo'))
    if (!isMethod(method) || !this.handlers[method]) throw new Refusal('That cannot be done in a turn file.')
    const { role, input } = contract[method]
    const given = withNamesRead(input, parsed(input, args ?? {}), () => saga.at())
    // The table is typed method by method; here the method is known only at run time.
    const handler = this.handlers[method] as (on: unknown, args: unknown) => never
    return role === 'command' ? this.changed(saga.act(() => handler(saga, given))) : handler(saga, given)
  }

  private ordersOf(orders: TurnWork['orders']): Orders {
    const { saga, note, aging } = this.turn
    return Orders.parse({
      key: this.facts.key,
      made: this.state.made,
      orders,
      note,
      aging,
      year: yearOf(saga.info.current),
    })
  }

  private changed<Value>(value?: Value): Value | undefined {
    this.keep({ ...this.state, made: Math.max(Date.now(), this.state.made + 1), sent: false })
    return value
  }

  private keep(state: typeof this.state): void {
    this.state = state
    const kept = { ...this.ordersOf(this.turn.orders()), ...state, file: this.file }
    this.stored((storage) => storage.setItem(this.slot, JSON.stringify(kept)))
  }

  private stored(work: (storage: ReturnType<Shelf>) => unknown): unknown {
    try {
      return work(this.shelf())
    } catch {
      return void (this.isKept = false)
    }
  }
}
