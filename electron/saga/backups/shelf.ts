import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { sagaIdOf } from '#db/identity'
import type { Connection } from '#db/sqlite'
import { causeOf } from '#db/troubles'
import { realPath, writeWhole } from '#db/write-whole'
import type { Occasion } from '#shared/contract/safety'
import { Refusal } from '#shared/refusal'
import { formatSeason } from '#shared/season'
import { readNote } from '../notes'
import { copiesIn, type Copy, copyName, isBackup, seriesName } from './names'
import { noteLatest, type Reach, reachOf } from './reach'
import { foldersFor, foldersIn, type SeriesFolder } from './series'
import { isSpared, surplus } from './thinning'

const Settings = z.object({ folder: z.string().nullable() })

/** A saga, where it lies and how far it has got. */
export interface Whereabouts {
  file: string
  sagaId: string
  reach: Reach
}

export const whereabouts = (file: string, client: Connection): Whereabouts => ({
  file: realPath(file),
  sagaId: sagaIdOf(client),
  reach: reachOf(client),
})

const holds = (path: string, bytes: Buffer): boolean =>
  statSync(path).size === bytes.length && readFileSync(path).equals(bytes)

/** Where this computer keeps backups: the folder of her choice, or else the app's own. */
export class Shelf {
  readonly own: string
  private readonly settings: string

  constructor(
    private readonly home: string,
    private readonly warn: (text: string) => void,
  ) {
    this.own = join(home, 'Backups')
    this.settings = join(home, 'backups.json')
  }

  get chosen(): string | null {
    return readNote(this.settings, Settings)?.folder ?? null
  }

  /** Backups made while her folder was out of reach lie in the app's own. */
  get folders(): string[] {
    return [...new Set([this.chosen ?? this.own, this.own])]
  }

  /** The folders that hold the backups of a saga's file. For a backup, its own. */
  foldersFor(file: string, migrations: string): SeriesFolder[] {
    return isBackup(file) ? foldersIn([dirname(file)]) : foldersFor(file, foldersIn(this.folders), migrations)
  }

  choose(folder: string | null): void {
    if (folder !== null) {
      const trial = join(folder, '.saga-keeper')
      try {
        writeWhole(trial, '')
        rmSync(trial)
      } catch (cause) {
        throw new Refusal(`Backups cannot be kept in ${folder}. ${causeOf(cause)}.`, { cause })
      }
    }
    mkdirSync(this.home, { recursive: true })
    writeWhole(this.settings, JSON.stringify({ folder }))
  }

  /** Keeps a copy of a file's bytes, and answers with its path. A failure is a warning, and stops no play. */
  keep(saga: Whereabouts, bytes: Buffer, occasion: Occasion): string | undefined {
    const failures: string[] = []
    let kept: Pick<Copy, 'path' | 'savedAt'> | undefined
    for (const folder of this.folders)
      try {
        kept ??= this.keepIn(this.seriesIn(folder, saga), bytes, saga.reach, occasion)
      } catch (error) {
        failures.push(`No backup could be made in ${folder}. ${causeOf(error)}.`)
      }
    if (kept) this.follow(saga, kept.savedAt)
    if (failures.length)
      this.warn(
        [
          ...failures,
          kept ? 'It was made in the app’s own folder instead.' : 'Choose another folder under Backups.',
        ].join(' '),
      )
    return kept?.path
  }

  /** Notes how far a saga has got, beside whatever backups it has. */
  follow({ file, sagaId, reach }: Whereabouts, changedAt: number): void {
    for (const folder of this.folders.map((one) => join(one, seriesName(file, sagaId))))
      if (existsSync(folder)) noteLatest(folder, { ...reach, file, changedAt })
  }

  /** Her folder is never made anew: where a stick was unplugged, that would fill the disk beneath it. */
  seriesIn(folder: string, { file, sagaId }: Whereabouts): string {
    const series = join(folder, seriesName(file, sagaId))
    if (folder === this.own) mkdirSync(dirname(series), { recursive: true })
    if (!existsSync(series)) mkdirSync(series)
    return series
  }

  /** Answers with the copy, which is an earlier one if nothing has changed since. */
  private keepIn(
    series: string,
    bytes: Buffer,
    { current, opens }: Reach,
    occasion: Occasion,
  ): Pick<Copy, 'path' | 'savedAt'> {
    const [newest] = copiesIn(series)
    // Thinning spares some occasions, so an equal copy of another does not stand in for one of those.
    if (newest && (!isSpared(occasion) || newest.occasion === occasion) && holds(newest.path, bytes))
      return newest
    // The order must hold even if the clock is put back.
    const savedAt = Math.max(Date.now(), (newest?.savedAt ?? 0) + 1)
    const path = join(series, copyName({ savedAt, season: formatSeason(current, opens), occasion }))
    writeWhole(path, bytes)
    for (const old of surplus(copiesIn(series), savedAt)) rmSync(old.path, { force: true })
    return { path, savedAt }
  }
}
