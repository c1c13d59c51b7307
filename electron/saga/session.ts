import { troubleWith } from '#db/open'
import { type Args, contract, isMethod, type Method, type Result, type Value } from '#shared/contract/index'
import { Refusal } from '#shared/refusal'
import type { Done } from './handlers/handler'
import { HANDLERS } from './handlers/index'
import { parsed } from './parse'
import type { Saga } from './saga'

export interface Surroundings {
  migrations: string
  /** The app's own folder, for recent files and the sample. Without it nothing is remembered. */
  home?: string
}

/** The one dispatcher. It validates a call, makes a command one step of Undo, and answers with plain data. */
export class Session {
  /** The saga that is open, if one is. */
  opened: Saga | null = null

  constructor(readonly surroundings: Surroundings) {}

  get saga(): Saga {
    if (!this.opened) throw new Refusal('No saga is open.')
    return this.opened
  }

  call<M extends Method>(method: M, args: Args<M>): Promise<Result<Value<M>>>
  call(method: string, args: unknown): Promise<Result>
  async call(method: string, args: unknown): Promise<Result> {
    try {
      return { ok: true, value: await this.dispatch(method, args) }
    } catch (error) {
      const refusal = error instanceof Refusal ? error.message : troubleWith(error)
      if (refusal) return { ok: false, error: { kind: 'refused', message: refusal } }
      const cause = error instanceof Error ? error.message : String(error)
      return {
        ok: false,
        error: { kind: 'fault', message: `Saga Keeper failed, and changed nothing: ${cause}` },
      }
    }
  }

  close(): void {
    this.opened?.store.close()
    this.opened = null
  }

  private dispatch(method: string, args: unknown): unknown {
    if (!isMethod(method)) throw new Refusal(`There is no handler "${method}".`)
    const { role, input } = contract[method]
    const given = parsed(input, args ?? {})
    // The table is typed method by method; here the method is known only at run time.
    const handler = HANDLERS[method] as (on: Saga | Session, args: unknown) => unknown
    this.opened?.catchUp()
    if (role === 'app') return handler(this, given)
    const { saga } = this
    return role === 'query' ? handler(saga, given) : saga.act(() => handler(saga, given) as Done<unknown>)
  }
}
