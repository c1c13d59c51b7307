import { damaged, openFile } from '#db/open'
import { Store } from '#db/store'
import { BadFile, troubleWith } from '#db/troubles'
import { type Args, contract, isMethod, type Method, type Result, type Value } from '#shared/contract/index'
import type { Occasion } from '#shared/contract/safety'
import type { Notices, SagaStatus } from '#shared/contract/session'
import { Refusal } from '#shared/refusal'
import { foldersFor, lastGood } from './backups/listing'
import { isBackup } from './backups/names'
import { reachOf } from './backups/reach'
import { Shelf } from './backups/shelf'
import type { Done } from './handlers/handler'
import { HANDLERS } from './handlers/index'
import { parsed } from './parse'
import { remember } from './recent'
import { Saga } from './saga'

export interface Surroundings {
  migrations: string
  /** The app's own folder, for its settings, recent files, backups and the sample. */
  home: string
  /** For the command line, which leaves the recent files alone and backs up only before a large step. */
  scripted?: boolean
}

/** The large steps. */
const BACKED_UP_BEFORE: Partial<Record<Method, Occasion>> = {
  'yearEnd.commit': 'year-end',
  'years.pass': 'year-end',
  'import.commit': 'import',
}

const WORKING_MS = 30 * 60_000

const REPLACED =
  'Another program replaced the saga’s file, and you now see that version. Yours is under Backups.'

/** The one dispatcher. It validates a call, makes a command one step of Undo, and answers with plain data. */
export class Session {
  /** The saga that is open, if one is. */
  opened: Saga | null = null
  readonly shelf: Shelf
  private notices: Notices = { warnings: [], trouble: null }
  private backedUpAt = 0

  constructor(readonly surroundings: Surroundings) {
    this.shelf = new Shelf(surroundings.home, (text) => this.warn(text))
  }

  get saga(): Saga {
    if (!this.opened) throw new Refusal('No saga is open.')
    return this.opened
  }

  get status(): SagaStatus {
    const { info, path, store, revision } = this.saga
    const { id, nextId, ...shown } = info
    const notices = this.notices.warnings.length > 0 || this.notices.trouble !== null
    return { ...shown, path, undo: store.pending('undo'), redo: store.pending('redo'), revision, notices }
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

  open(path: string): SagaStatus {
    try {
      if (isBackup(path) && !this.surroundings.scripted)
        throw new BadFile(`${path} is a backup. Restore it, so that you play in a copy.`)
      return this.adopt(this.load(path))
    } catch (error) {
      throw this.reported(path, error)
    }
  }

  /** The saga that was open stays open until the new one has been read. */
  adopt(saga: Saga): SagaStatus {
    const { name } = saga.info
    this.close()
    this.opened = saga
    this.notices.trouble = null
    if (!this.surroundings.scripted) {
      remember(this.surroundings.home, { path: saga.path, name })
      this.backUp('opening')
    }
    return this.status
  }

  close(): void {
    if (this.opened && !this.surroundings.scripted) this.backUp('closing')
    this.drop()
  }

  /** Lets go of a file, if it is open, while the work replaces it: Windows replaces no open file. */
  replacing<T>(path: string, work: () => T): T {
    if (this.opened?.path !== path) return work()
    this.drop()
    try {
      return work()
    } catch (error) {
      this.open(path)
      throw error
    }
  }

  /** Whether the open saga, as it stands, now has a backup. */
  backUp(occasion: Occasion): boolean {
    const { path, store } = this.saga
    this.backedUpAt = Date.now()
    try {
      const reach = reachOf(store.client)
      return this.shelf.keep(path, store.client.serialize(), reach, occasion)
    } catch {
      this.warn(`No backup was made, since ${path} could not be read.`)
      return false
    }
  }

  takeNotices(): Notices {
    const { notices } = this
    this.notices = { warnings: [], trouble: null }
    return notices
  }

  private async dispatch(method: string, args: unknown): Promise<unknown> {
    if (!isMethod(method)) throw new Refusal(`There is no handler "${method}".`)
    const { role, input } = contract[method]
    const given = parsed(input, args ?? {})
    // The table is typed method by method; here the method is known only at run time.
    const handler = HANDLERS[method] as (on: Saga | Session, args: unknown) => unknown
    const occasion = BACKED_UP_BEFORE[method]
    const upset = this.followFile()
    // What she asked for was meant for the saga as she saw it.
    const isChange = role === 'command' || occasion || method === 'saga.undo' || method === 'saga.redo'
    if (upset && (isChange || (role === 'query' && !this.opened)))
      throw new Refusal(`${upset} Your last action was not taken.`)
    if (occasion) this.backUp(occasion)
    const [before, revision] = [this.opened, this.opened?.revision]
    const value = await (role === 'app'
      ? handler(this, given)
      : role === 'query'
        ? this.saga.store.reading(() => handler(this.saga, given))
        : this.saga.act(() => handler(this.saga, given) as Done<unknown>))
    if (before && this.opened === before && before.revision !== revision) this.changed()
    return value
  }

  private changed(): void {
    const { path, store } = this.saga
    const now = Date.now()
    // The action is in the file, so nothing that fails from here on may be told as its failure.
    try {
      this.shelf.follow(path, reachOf(store.client), now)
    } catch {
      return
    }
    if (!this.surroundings.scripted && now - this.backedUpAt > WORKING_MS) this.backUp('working')
  }

  /** Reloads if another program has been at the file. Tells what has happened, if it is more than a write. */
  private followFile(): string | undefined {
    const saga = this.opened
    if (!saga) return undefined
    const fate = saga.store.fate()
    if (fate === 'untouched') return void saga.catchUp()
    // The connection still reads the file that was, which may hold what the new one lacks.
    if (fate === 'replaced') this.backUp('replaced')
    try {
      const fresh = this.load(saga.path)
      fresh.revision = Math.max(fresh.revision, saga.revision + 1)
      this.drop()
      this.opened = fresh
    } catch (error) {
      if (!(error instanceof BadFile)) throw error
      this.drop()
      return this.reported(saga.path, error).message
    }
    if (fate === 'written') return undefined
    this.warn(REPLACED)
    this.changed()
    return REPLACED
  }

  private load(path: string): Saga {
    const client = openFile(path, this.surroundings.migrations, {
      thorough: !this.surroundings.scripted,
      beforeUpgrade: (old, upgraded) => {
        if (isBackup(path)) throw new Refusal(`${path} is a backup in an older format. Open a copy of it.`)
        if (!this.shelf.keep(path, old, reachOf(upgraded), 'upgrade'))
          throw new Refusal(
            `${path} must be upgraded, which needs a backup first. ${this.takeNotices().warnings.join(' ')}`,
          )
      },
    })
    return new Saga(new Store(client), path)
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
    return this.reported(saga.path, damaged(saga.path)).message
  }

  /** Leaves word of a file's failure for the window, and names its last good backup. */
  private reported(path: string, error: unknown): Error {
    const { migrations, scripted } = this.surroundings
    const failure = error instanceof Error ? error : new Error(String(error))
    const good =
      error instanceof BadFile ? lastGood(foldersFor(path, this.shelf.folders), migrations) : undefined
    this.notices.trouble = {
      path,
      message: troubleWith(error) ?? failure.message,
      hasBackup: good !== undefined,
    }
    if (!good || !scripted) return failure
    return new BadFile(`${failure.message} Its last good backup, of ${good.season}, is ${good.path}`)
  }

  private warn(text: string): void {
    if (!this.notices.warnings.includes(text)) this.notices.warnings.push(text)
  }

  private drop(): void {
    this.opened?.store.close()
    this.opened = null
  }
}
