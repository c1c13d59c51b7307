import { keeping, peopleIn } from '#rules/engine/participants'
import type { Activity } from '#shared/activities'
import { type Entry, type Input, isActivity, type Phase } from '#shared/entry'
import type { Undated } from '#shared/lists'
import { sameData } from '#shared/same-data'
import { type Season, yearOf } from '#shared/season'
import { bookingsIn } from '../bookings'
import { dueKey, settledIn, waiverFor } from '../owed/settled'
import type { Saga } from '../saga'
import { rejoined } from '../timeline/displaced'
import { partIn, talesIn } from '../timeline/story-parts'

/** What a replay takes from the dead is kept outside the journal, and is offered again if they live after all. */

type Kept = Omit<Undated['forgone'], 'input'> & { input: Input }

/** An entry as it would be if all its people lived. */
export type Whole = Omit<Kept, 'who' | 'ended'> & { id: number }

type Living = (who: string) => boolean

const peopleOf = ({ input, people }: Pick<Entry, 'input' | 'people'>): string[] =>
  isActivity(input) ? peopleIn(input) : people

/** Shared work that went on without some of its people, with them back in their places. */
const withBack = (now: Activity, then: Activity, back: readonly string[]): Activity => {
  const isIn = (who: string): boolean => peopleIn(now).includes(who)
  const isAsLeft = sameData(keeping(then, isIn), now)
  return (isAsLeft && keeping(then, (who) => isIn(who) || back.includes(who))) || rejoined(now, then, back)
}

export class Forgone {
  private readonly bySeason: Map<Season, [string, Kept][]>
  private readonly changed = new Map<string, Kept | null>()

  constructor(private readonly saga: Saga) {
    const kept = [...saga.undated('forgone')] as [string, Kept][]
    this.bySeason = new Map()
    for (const one of kept) {
      const { season } = one[1]
      this.bySeason.set(season, [...(this.bySeason.get(season) ?? []), one])
    }
  }

  get lastSeason(): Season {
    return Math.max(0, ...this.bySeason.keys())
  }

  hasAnyOf(season: Season): boolean {
    return this.bySeason.has(season)
  }

  /** A phase's entries and those that were taken from it, in order. Each is made up only when it is reached. */
  *wholes(season: Season, phase: Phase, played: ReadonlyMap<string, Entry>, living: Living): Iterable<Whole> {
    const kept = new Map(this.bySeason.get(season)?.filter(([, one]) => one.phase === phase))
    const standing = [...played].flatMap(([key, entry]) => (entry.phase === phase ? key : []))
    const returned = new Set<string>()
    for (const id of [...new Set([...standing, ...kept.keys()])].map(Number).sort((a, b) => a - b)) {
      const [entry, record] = [played.get(`${id}`), kept.get(`${id}`)]
      if (!entry && !record?.who.some(living)) continue
      if (record) this.changed.set(`${id}`, null)
      const input = record ? this.resumed(id, record, entry, returned) : entry?.input
      if (!input) continue
      if (record && isActivity(input)) for (const who of peopleIn(input)) returned.add(who)
      const rolled = entry?.account.rolls.flatMap(({ purpose, typed }) => (typed ? [] : purpose)) ?? []
      yield {
        id,
        season,
        phase,
        input,
        people: peopleOf({ input, people: entry?.people ?? record?.people ?? [] }),
        dice: Object.assign({}, record?.dice, entry?.dice),
        byChance: [...rolled, ...(record?.byChance.filter((purpose) => !entry?.dice[purpose]) ?? [])],
        story: record?.story,
        doubled: record?.doubled ?? [],
      }
    }
  }

  /** Keeps an entry if what now stands in its place lacks someone who is dead. */
  note(given: Whole, stands: Entry | null, living: Living): void {
    if ((stands && !isActivity(given.input)) || given.people.every(living)) return
    const { id, ...whole } = given
    const who = whole.people.filter((one) => !living(one) && !(stands && peopleOf(stands).includes(one)))
    if (!who.length) return
    const story =
      whole.story ?? talesIn(this.saga, whole.season).find((one) => one.input.booked.includes(id))?.id
    const beside = isActivity(whole.input)
      ? bookingsIn(this.saga, whole.season).filter((one) => one.id !== id)
      : []
    const busy = [...whole.doubled, ...beside.flatMap(({ activity }) => peopleIn(activity))]
    const doubled = whole.people.filter((one) => busy.includes(one))
    this.changed.set(`${id}`, { ...whole, story, doubled, who, ended: !stands })
  }

  commit(): void {
    const { saga } = this
    for (const [key, record] of this.changed)
      if (!sameData(record, saga.undated('forgone').get(key) ?? null)) saga.setUndated('forgone', key, record)
  }

  /** Whatever the GM has entered or cleared in the meantime stays so. */
  private resumed(id: number, record: Kept, entry: Entry | undefined, returned: Set<string>): Input | null {
    const { saga } = this
    const { input, season, story } = record
    if (!entry && (!record.ended || saga.journal.head(id))) return null
    if (!isActivity(input)) {
      const due = waiverFor(input)
      return entry?.input ?? (due && settledIn(saga.journal, yearOf(season)).has(dueKey(due)) ? null : input)
    }
    const busy = new Set([...returned, ...bookingsIn(saga, season).flatMap((one) => peopleIn(one.activity))])
    for (const who of record.doubled) busy.delete(who)
    const tale = talesIn(saga, season).find((one) => one.id === story)
    const isFree = (who: string): boolean =>
      !busy.has(who) && (story === undefined || Boolean(tale && partIn(tale.input, who)))
    if (!entry) return keeping(input, isFree)
    return isActivity(entry.input) ? withBack(entry.input, input, record.who.filter(isFree)) : entry.input
  }
}
