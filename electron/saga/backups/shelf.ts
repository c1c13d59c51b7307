import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { causeOf } from '#db/troubles'
import { writeWhole } from '#db/write-whole'
import type { Occasion } from '#shared/contract/safety'
import { Refusal } from '#shared/refusal'
import { formatSeason } from '#shared/season'
import { readNote } from '../notes'
import { copiesIn, copyName, seriesOf } from './names'
import { noteLatest, type Reach } from './reach'
import { surplus } from './thinning'

const Settings = z.object({ folder: z.string().nullable() })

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

  /** Keeps a copy of a file's bytes, and says whether it could. A failure is a warning, and stops no play. */
  keep(file: string, bytes: Buffer, reach: Reach, occasion: Occasion): boolean {
    const failures: string[] = []
    const kept = this.folders.some((folder) => {
      try {
        this.follow(file, reach, this.keepIn(this.seriesIn(folder, file), bytes, reach, occasion))
        return true
      } catch (error) {
        failures.push(`No backup could be made in ${folder}. ${causeOf(error)}.`)
        return false
      }
    })
    if (failures.length)
      this.warn(
        [
          ...failures,
          kept ? 'It was made in the app’s own folder instead.' : 'Choose another folder under Backups.',
        ].join(' '),
      )
    return kept
  }

  /** Notes how far a saga has got, beside whatever backups it has. */
  follow(file: string, reach: Reach, changedAt: number): void {
    for (const folder of this.folders.map((one) => join(one, seriesOf(file))))
      if (existsSync(folder)) noteLatest(folder, { ...reach, file, changedAt })
  }

  /** Her folder is never made anew: where a stick was unplugged, that would fill the disk beneath it. */
  private seriesIn(folder: string, file: string): string {
    const series = join(folder, seriesOf(file))
    if (folder === this.own) mkdirSync(dirname(series), { recursive: true })
    if (!existsSync(series)) mkdirSync(series)
    return series
  }

  /** Answers with the time of the copy, which is an earlier one if nothing has changed since. */
  private keepIn(series: string, bytes: Buffer, { current, opens }: Reach, occasion: Occasion): number {
    const [newest] = copiesIn(series)
    if (newest && occasion !== 'upgrade' && holds(newest.path, bytes)) return newest.savedAt
    // The order must hold even if the clock is put back.
    const savedAt = Math.max(Date.now(), (newest?.savedAt ?? 0) + 1)
    writeWhole(join(series, copyName({ savedAt, season: formatSeason(current, opens), occasion })), bytes)
    for (const { path } of surplus(copiesIn(series), savedAt)) rmSync(path, { force: true })
    return savedAt
  }
}
