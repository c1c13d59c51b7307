import { checkFile, damaged } from '#db/open'
import { BadFile, troubleWith } from '#db/troubles'
import { realPath } from '#db/write-whole'
import { type Args, contract, isMethod, type Method, type Result, type Value } from '#shared/contract/index'
import type { Occasion } from '#shared/contract/safety'
import type { Notices, SagaStatus } from '#shared/contract/session'
import { Refusal } from '#shared/refusal'
import { isBackup } from './backups/names'
import type { Shelf } from './backups/shelf'
import type { Done } from './handlers/handler'
import { HANDLERS } from './handlers/index'
import { type Arrival, Keeper, type Surroundings } from './keeper'
import { parsed } from './parse'
import { withNamesRead } from './read-names'
import { remember } from './recent'
import { Saga } from './saga'

/** The large steps. */
const BACKED_UP_BEFORE: Partial<Record<Method, Occasion>> = {
  'yearEnd.commit': 'year-end',
  'years.pass': 'year-end',
  'import.commit': 'import',
}

/** The one dispatcher. It validates a call, makes a command one step of Undo, and answers with plain data. */
export class Session {
  /** The saga that is open, if one is. */
  opened: Saga | null = null
  private readonly keeper: Keeper

  constructor(readonly surroundings: Surroundings) {
    this.keeper = new Keeper(surroundings)
  }

  get shelf(): Shelf {
    return this.keeper.shelf
  }

  /** What has not yet been taken. */
  get notices(): Notices {
    return this.keeper.notices
  }

  get saga(): Saga {
    if (!this.opened) throw new Refusal('No saga is open.')
    return this.opened
  }

  get status(): SagaStatus {
    const { info, path, store, revision } = this.saga
    const { id, nextId, ...shown } = info
    const notices = this.notices.warnings.length > 0 || this.notices.trouble !== null
    return {
      ...shown,
      path,
      undo: store.pending('undo'),
      redo: store.pending('redo'),
      revision,
      readOnly: store.isReadOnly,
      notices,
    }
  }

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

  /** The saga that was open stays open until the new one has been read. */
  open(path: string, arrival: Arrival = {}): SagaStatus {
    const { home, scripted } = this.surroundings
    try {
      if (isBackup(path) && !scripted)
        throw new BadFile(`${path} is a backup. Restore it, so that you play in a copy.`)
      const saga = new Saga(this.keeper.load(path, arrival), path)
      this.close()
      this.opened = saga
      this.notices.trouble = null
      if (!scripted) {
        remember(home, { path, name: saga.info.name })
        this.backUp('opening')
      }
      return this.status
    } catch (error) {
      throw this.keeper.reported(path, error)
    }
  }

  /** Refuses a file that cannot be opened, and leaves all else, notices included, to whoever opens it. */
  check(path: string): void {
    try {
      checkFile(path, this.surroundings.migrations)
    } catch (error) {
      const trouble = troubleWith(error)
      throw trouble ? new Refusal(trouble) : this.keeper.reported(path, error)
    }
  }

  close(): void {
    try {
      if (this.surroundings.scripted) return
      this.followFile()
      if (this.opened) this.backUp('closing')
    } catch (error) {
      // A file that is out of reach is looked at when it is next opened.
      if (!(error instanceof Refusal) && !troubleWith(error)) throw error
    } finally {
      this.drop()
    }
  }

  /** Lets go of a file, if it is open, while the work replaces it: Windows replaces no open file. */
  replacing<T>(path: string, work: () => T): T {
    const open = this.opened?.path
    if (open === undefined || realPath(open) !== realPath(path)) return work()
    this.drop()
    try {
      return work()
    } catch (error) {
      this.open(open)
      throw error
    }
  }

  /** Whether the open saga, as it stands, now has a backup. */
  backUp(occasion: Occasion): boolean {
    return this.keeper.backUp(this.saga, occasion)
  }

  takeNotices(): Notices {
    return this.keeper.takeNotices()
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

  /** Reloads if another program has been at the file. If that has left no saga to open, says why. */
  private followFile(): string | undefined {
    const saga = this.opened
    if (!saga) return undefined
    const fate = saga.store.fate()
    if (fate === 'untouched') return void saga.catchUp()
    // The connection still reads the file that was, which may hold what the new one lacks.
    if (fate === 'replaced' && !this.keeper.isMirrored) this.backUp('replaced')
    try {
      const fresh = new Saga(this.keeper.load(saga.path, { watched: true }), saga.path)
      fresh.revision = Math.max(fresh.revision, saga.revision + 1)
      this.drop()
      this.opened = fresh
      return undefined
    } catch (error) {
      if (!(error instanceof BadFile)) throw error
      this.drop()
      return this.keeper.reported(saga.path, error).message
    }
  }

  /** A failure that nobody foresaw may come of damage. If so, nothing more is written to the file. */
  private damageFound(): string | undefined {
    const saga = this.opened
    try {
      if (!saga?.store.damage().length) return undefined
    } catch (error) {
      return troubleWith(error)
    }
    this.drop()
    return this.keeper.reported(saga.path, damaged(saga.path)).message
  }

  private drop(): void {
    this.opened?.store.close()
    this.opened = null
  }
}
