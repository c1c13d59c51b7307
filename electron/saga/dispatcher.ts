import { troubleWith } from '#db/troubles'
import {
  type Args,
  contract,
  isMethod,
  type Method,
  type Parsed,
  type Result,
  type Value,
} from '#shared/contract/index'
import type { Ticks } from '#shared/contract/mending'
import type { Occasion } from '#shared/contract/safety'
import { Refusal } from '#shared/refusal'
import type { Done } from './handlers/handler'
import { importing } from './handlers/imports'
import { peopleHandlers } from './handlers/people'
import { sessionHandlers } from './handlers/session'
import { actAttended, Unreviewed } from './mending/review'
import { parsed } from './parse'
import { withNamesRead } from './read-names'
import { Saga } from './saga'
import { Session } from './session'

/** The large steps. */
const BACKED_UP_BEFORE: Partial<Record<Method, Occasion>> = {
  'yearEnd.commit': 'year-end',
  'years.pass': 'year-end',
  'import.commit': 'import',
}

/** Enough to open a saga and show a sheet. A script that needs no more starts sooner without the others. */
const FIRST_HANDLERS: Partial<Record<Method, unknown>> = { ...sessionHandlers, ...peopleHandlers }

const loadOthers = async (): Promise<typeof import('./handlers/index') & typeof import('./looking')> => ({
  ...(await import('./handlers/index')),
  ...(await import('./looking')),
})

/** Once they have been asked for, every call waits for them, so that none overtakes another. */
let others: ReturnType<typeof loadOthers> | undefined

/** Comes with each call of the window, where the GM can be asked. A script has nobody to ask. */
export interface Attended {
  /** Her answers, once she has seen the review. */
  ticks?: Ticks
  /** The player whose view the window shows. An empty name is any player. */
  looking?: string
}

/** A session that answers calls. It validates each, makes a command one step of Undo, and answers with plain data. */
export class Dispatcher extends Session {
  call<M extends Method>(method: M, args: Args<M>, attended?: Attended): Promise<Result<Value<M>>>
  call(method: string, args: unknown, attended?: Attended): Promise<Result>
  async call(method: string, args: unknown, attended?: Attended): Promise<Result> {
    try {
      return { ok: true, value: await this.dispatch(method, args, attended) }
    } catch (error) {
      if (error instanceof Unreviewed) {
        const { message, review, ticks } = error
        return { ok: false, error: { kind: 'review', message, review, ticks } }
      }
      const refusal = error instanceof Refusal ? error.message : (troubleWith(error) ?? this.damageFound())
      if (refusal) return { ok: false, error: { kind: 'refused', message: refusal } }
      const cause = error instanceof Error ? error.message : String(error)
      return {
        ok: false,
        error: { kind: 'fault', message: `Saga Keeper failed, and changed nothing: ${cause}` },
      }
    }
  }

  private async dispatch(method: string, args: unknown, attended?: Attended): Promise<unknown> {
    if (!isMethod(method)) throw new Refusal(`There is no handler "${method}".`)
    const { role, input } = contract[method]
    const typed = parsed(input, args ?? {})
    if (attended || !FIRST_HANDLERS[method]) others ??= loadOthers()
    const loaded = await others
    // The table is typed method by method; here the method is known only at run time.
    const handler = (loaded?.HANDLERS ?? FIRST_HANDLERS)[method] as (
      on: Saga | Session,
      args: unknown,
    ) => unknown
    const occasion = BACKED_UP_BEFORE[method]
    const lost = this.followFile()
    if (lost && (role !== 'app' || occasion || method === 'saga.undo' || method === 'saga.redo'))
      throw new Refusal(`${lost} Your last action was not taken.`)
    const looking = attended?.looking
    if (loaded && looking !== undefined && this.opened)
      return loaded.answerPlayers(this, looking, method, typed)
    if (occasion) this.backUp(occasion)
    const given = role === 'app' ? typed : withNamesRead(input, typed, () => this.saga.at())
    const work = (): Done<unknown> => handler(this.saga, given) as Done<unknown>
    let value: unknown
    if (attended && method === 'import.commit')
      value = actAttended(
        this.saga,
        await importing(this.saga, given as Parsed<typeof method>),
        attended.ticks,
      )
    else if (role === 'app') value = await handler(this, given)
    else if (role === 'query') value = await this.saga.store.reading(() => handler(this.saga, given))
    else if (attended && method !== 'mend.commit')
      value = actAttended(this.saga, { method, work }, attended.ticks)
    else value = this.saga.act(work)
    if (this.opened?.store.hasChanges) this.keeper.changed(this.opened)
    // A window goes back to its saga by itself after a restart, whoever is looking.
    return loaded && looking !== undefined && method === 'saga.open'
      ? loaded.statusForPlayers(this.status)
      : value
  }
}
