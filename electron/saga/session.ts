import { checkFile, damaged } from '#db/open'
import { BadFile, troubleWith } from '#db/troubles'
import { realPath } from '#db/write-whole'
import type { Occasion } from '#shared/contract/safety'
import type { Notices, SagaStatus } from '#shared/contract/session'
import { Refusal } from '#shared/refusal'
import { isBackup } from './backups/names'
import type { Shelf } from './backups/shelf'
import { type Arrival, Keeper, type Surroundings } from './keeper'
import { remember } from './recent'
import { SagaFile } from './saga-file'

/** The saga that is open, and its file. */
export class Session {
  /** The saga that is open, if one is. */
  opened: SagaFile | null = null
  protected readonly keeper: Keeper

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

  get saga(): SagaFile {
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

  /** The saga that was open stays open until the new one has been read. */
  open(path: string, arrival: Arrival = {}): SagaStatus {
    const { home, scripted } = this.surroundings
    try {
      if (isBackup(path) && !scripted)
        throw new BadFile(`${path} is a backup. Restore it, so that you play in a copy.`)
      const saga = new SagaFile(this.keeper.load(path, arrival), path)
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

  /** Reloads if another program has been at the file. If that has left no saga to open, says why. */
  protected followFile(): string | undefined {
    const saga = this.opened
    if (!saga) return undefined
    const fate = saga.store.fate()
    if (fate === 'untouched') return void saga.catchUp()
    // The connection still reads the file that was, which may hold what the new one lacks.
    if (fate === 'replaced' && !this.keeper.isMirrored) this.backUp('replaced')
    try {
      const fresh = new SagaFile(this.keeper.load(saga.path, { watched: true }), saga.path)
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
  protected damageFound(): string | undefined {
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
