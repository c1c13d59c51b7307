import { troubleWith } from '#db/troubles'
import { type Args, contract, isMethod, type Method, type Result, type Value } from '#shared/contract/index'
import type { Occasion } from '#shared/contract/safety'
import { Refusal } from '#shared/refusal'
import type { Done } from './handlers/handler'
import { HANDLERS } from './handlers/index'
import { Keeper } from './keeper'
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

/** A session that answers calls. It validates each, makes a command one step of Undo, and answers with plain data. */
export class Dispatcher extends Session {
  call<M extends Method>(method: M, args: Args<M>): Promise<Result<Value<M>>>
  call(method: string, args: unknown): Promise<Result>
  async call(method: string, args: unknown): Promise<Result> {
    try {
      return { ok: true, value: await this.dispatch(method, args) }
    } catch (error) {
      const refusal = error instanceof Refusal ? error.message : (troubleWith(error) ?? this.damageFound())
      if (refusal) return { ok: false, error: { kind: 'refused', message: refusal } }
      const cause = error instanceof Error ? error.message : String(error)
      return {
        ok: false,
        error: { kind: 'fault', message: `Saga Keeper failed, and changed nothing: ${cause}` },
      }
    }
  }

  private async dispatch(method: string, args: unknown): Promise<unknown> {
    if (!isMethod(method)) throw new Refusal(`There is no handler "${method}".`)
    const { role, input } = contract[method]
    const typed = parsed(input, args ?? {})
    // The table is typed method by method; here the method is known only at run time.
    const handler = HANDLERS[method] as (on: Saga | Session, args: unknown) => unknown
    const occasion = BACKED_UP_BEFORE[method]
    const lost = this.followFile()
    if (lost && (role !== 'app' || occasion || method === 'saga.undo' || method === 'saga.redo'))
      throw new Refusal(`${lost} Your last action was not taken.`)
    if (occasion) this.backUp(occasion)
    const given = role === 'app' ? typed : withNamesRead(input, typed, () => this.saga.at())
    const value = await (role === 'app'
      ? handler(this, given)
      : role === 'query'
        ? this.saga.store.reading(() => handler(this.saga, given))
        : this.saga.act(() => handler(this.saga, given) as Done<unknown>))
    if (this.opened?.store.hasChanges) this.keeper.changed(this.opened)
    return value
  }
}
