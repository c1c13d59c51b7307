import { journalOf } from '#db/crash-journal'
import { setSagaId } from '#db/identity'
import { openFile } from '#db/open'
import type { Connection } from '#db/sqlite'
import { Store } from '#db/store'
import { BadFile, causeOf, DamagedFile, troubleWith } from '#db/troubles'
import { renamePatiently, writeWhole } from '#db/write-whole'
import type { Occasion } from '#shared/contract/safety'
import type { Notices } from '#shared/contract/session'
import { Refusal } from '#shared/refusal'
import { formatSeason } from '#shared/season'
import { counted } from '#shared/words'
import { lastGood } from './backups/listing'
import { hasMirror, keepDisplaced, mirror, rescue } from './backups/mirrors'
import { isBackup } from './backups/names'
import type { Reach } from './backups/reach'
import { asideOf } from './backups/restore'
import { claimOldFolders, foldersIn, type SeriesFolder } from './backups/series'
import { Shelf, whereabouts } from './backups/shelf'
import { convertRows } from './upgrade/file'

export interface Surroundings {
  migrations: string
  /** The built page into which a player's view goes, to make his turn file. */
  turnPage: string
  /** The app's own folder, for its settings, recent files, backups and the sample. */
  home: string
  /** For the command line, which leaves the recent files alone and backs up only before a large step. */
  scripted?: boolean
}

export interface Arrival {
  /** She has just made or restored the file, so it is no news that it differs from what lay there. */
  expected?: boolean
  /** The file was open when it changed, so another saga in its place is news too. */
  watched?: boolean
  /** The id that the file gets, if it is too old to have one. */
  sagaId?: string
}

interface Open {
  path: string
  store: Store
}

const WORKING_MS = 30 * 60_000

const noNotices = (): Notices => ({ warnings: [], trouble: null, lasting: [] })

const inWords = ({ current, opens, entries }: Reach): string =>
  `${formatSeason(current, opens)}, ${counted(entries, 'entry', 'entries')}`

/** Opens sagas' files and keeps them safe: it makes their backups and mirrors, and says what has befallen them. */
export class Keeper {
  readonly shelf: Shelf
  notices = noNotices()
  /** Whether the mirror holds the open saga's last action. */
  isMirrored = true
  private backedUpAt = 0

  constructor(private readonly surroundings: Surroundings) {
    this.shelf = new Shelf(surroundings.home, (text) => this.warn(text))
  }

  takeNotices(): Notices {
    const { notices } = this
    this.notices = noNotices()
    return notices
  }

  load(path: string, arrival: Arrival): Store {
    const { migrations, scripted } = this.surroundings
    const client = openFile(path, migrations, {
      thorough: !scripted,
      convert: (old, format) => convertRows(old, format).forEach((note) => this.tell(note)),
      beforeUpgrade: (old, upgraded) => this.beforeUpgrade(path, old, upgraded, arrival.sagaId),
      beforeRollback: (journal, found) =>
        journal === 'stale' ? this.setJournalAside(path) : this.keepAsFound(path, found),
    })
    const store = new Store(client, path)
    try {
      if (!store.isReadOnly && !isBackup(path)) this.compare({ path, store }, arrival)
      return store
    } catch (error) {
      store.close()
      throw error
    }
  }

  /** Whether the saga, as it stands, now has a backup. */
  backUp({ path, store }: Open, occasion: Occasion): boolean {
    if (store.isReadOnly && occasion !== 'asked') return false
    this.backedUpAt = Date.now()
    try {
      return (
        this.shelf.keep(whereabouts(path, store.client), store.client.serialize(), occasion) !== undefined
      )
    } catch {
      this.warn(`No backup was made, since ${path} could not be read.`)
      return false
    }
  }

  /** After a write. It is in the file, so nothing that fails from here on may be told as its failure. */
  changed(open: Open): void {
    if (isBackup(open.path)) return
    this.follow(open)
    if (!this.surroundings.scripted && Date.now() - this.backedUpAt > WORKING_MS) this.backUp(open, 'working')
  }

  /** Leaves word of a file's failure for the window, and names its last good backup. */
  reported(path: string, error: unknown): Error {
    const { migrations, scripted } = this.surroundings
    const failure = error instanceof Error ? error : new Error(String(error))
    const folders = (): SeriesFolder[] => this.shelf.foldersFor(path, migrations)
    if (error instanceof BadFile) rescue(this.shelf, folders())
    const good = error instanceof BadFile ? lastGood(folders(), migrations) : undefined
    this.notices.trouble = {
      path,
      message: troubleWith(error) ?? failure.message,
      damaged: error instanceof DamagedFile && /\.saga$/i.test(path),
      hasBackup: good !== undefined,
    }
    if (!good || !scripted) return failure
    return new BadFile(`${failure.message} Its last good backup, of ${good.season}, is ${good.path}`)
  }

  private compare(open: Open, { expected, watched }: Arrival): void {
    const { migrations, scripted } = this.surroundings
    const saga = whereabouts(open.path, open.store.client)
    claimOldFolders(open.path, saga.sagaId, foldersIn(this.shelf.folders))
    const was = keepDisplaced(this.shelf, saga, open.store, migrations)
    // Two computers that each upgrade a copy give it two ids, so a namesake counts as another version.
    if (was && !expected && (was.isSameSaga || watched || was.reach.name === saga.reach.name))
      this.tell(
        `${open.path} has been replaced by an older or a different version (${inWords(saga.reach)}), which is now open. ` +
          `The version that was here before (${inWords(was.reach)}) is kept ` +
          (scripted ? `as ${was.backup}` : `under Backups${was.isSameSaga ? '' : ', Restore another saga'}.`),
      )
    // A script that only reads leaves no mirror behind.
    if (!scripted || was || hasMirror(this.shelf, saga)) this.follow(open)
  }

  /** Brings the mirror up to date, and notes how far the saga has got if that is news. */
  private follow({ path, store }: Open): void {
    try {
      const saga = whereabouts(path, store.client)
      if (mirror(this.shelf, saga, store)) this.shelf.follow(saga, Date.now())
      this.isMirrored = true
    } catch (error) {
      if (this.isMirrored && !this.surroundings.scripted)
        this.warn(
          `Your work is saved, but no second copy of it could be kept in ${this.shelf.own}. ${causeOf(error)}.`,
        )
      this.isMirrored = false
    }
  }

  private beforeUpgrade(path: string, old: Buffer, upgraded: Connection, sagaId?: string): void {
    if (isBackup(path)) throw new Refusal(`${path} is a backup in an older format. Open a copy of it.`)
    if (sagaId) setSagaId(upgraded, sagaId)
    if (!this.shelf.keep(whereabouts(path, upgraded), old, 'upgrade'))
      throw new Refusal(
        `${path} must be upgraded, which needs a backup first. ${this.takeNotices().warnings.join(' ')}`,
      )
  }

  private setJournalAside(path: string): void {
    const aside = asideOf(path, 'journal')
    renamePatiently(journalOf(path), aside)
    this.tell(
      `A crash had left a journal beside ${path} that belongs to another version of the file. The saga was opened as it is, and the journal set aside as ${aside}`,
    )
  }

  /** It may be half written, so it is not listed among the backups. */
  private keepAsFound(path: string, found: Buffer): void {
    const aside = asideOf(path, 'saga')
    writeWhole(aside, found)
    this.tell(
      `A write to ${path} was cut short by a crash, and has been taken back. In case the file was replaced since, it is also kept as it was found, as ${aside}`,
    )
  }

  /** For what is too weighty to pass in a moment. The window keeps it in view. */
  private tell(text: string): void {
    this.warn(text)
    this.notices.lasting.push(text)
  }

  private warn(text: string): void {
    if (!this.notices.warnings.includes(text)) this.notices.warnings.push(text)
  }
}
