import type { Character } from '#rules/engine/state'
import type { Fate, Place, Verdict } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { type Season, yearOf } from '#shared/season'
import { folded } from '#shared/words'
import type { Saga } from '../saga'

/** A row or a stat block on its way into the saga. */
export interface Arrival<Item> {
  item: Item
  verdict: Verdict
}

export type Settled = [fate: Fate, reading: string]

const FURTHEST_YEARS = 200

/** One source's part in an import: where it says what went wrong, and on which line. */
export class Intake {
  readonly warnings: (Place & { text: string })[] = []
  /** Warnings that belong to no one line. */
  readonly notices: string[] = []
  /** The latest season in which it has made an entry. */
  latest = 0

  constructor(
    readonly saga: Saga,
    /** The season in which the import began, where whatever has no date arrives. */
    readonly now: Season,
  ) {}

  warn({ line, file }: Place, text: string | undefined): void {
    if (text) this.warnings.push({ line, file, text })
  }

  /** Enters each one. A refusal marks its row, so that all of a source's faults can be shown at once. */
  each<One extends { verdict: Verdict }>(arrivals: readonly One[], enter: (one: One) => Settled): void {
    for (const one of arrivals)
      try {
        ;[one.verdict.fate, one.verdict.reading] = enter(one)
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        Object.assign(one.verdict, { fate: 'problem', reading: error.message })
      }
  }

  /** The season of a row, which the saga will move on to if it is later than today. */
  reach(season = this.now): Season {
    if (yearOf(season) - yearOf(this.now) > FURTHEST_YEARS)
      throw new Refusal(
        `${this.saga.label(season)} is over ${FURTHEST_YEARS} years after ${this.saga.label(this.now)}.`,
      )
    this.latest = Math.max(this.latest, season)
    return season
  }

  inDateOrder<Item extends { season?: Season }>(arrivals: readonly Arrival<Item>[]): Arrival<Item>[] {
    return arrivals.toSorted((a, b) => (a.item.season ?? this.now) - (b.item.season ?? this.now))
  }
}

/** What the saga holds already. Each thing answers for one row, so that two alike in a table stay two. */
export class Held<Thing> {
  private readonly byKey = new Map<string, Thing[]>()
  private readonly claimed = new Set<Thing>()

  constructor(things: Iterable<Thing>, keysOf: (thing: Thing) => string[]) {
    for (const thing of [...things].reverse())
      for (const key of keysOf(thing)) if (!this.byKey.get(key)?.push(thing)) this.byKey.set(key, [thing])
  }

  claim(key: string): Thing | undefined {
    const things = this.byKey.get(key) ?? []
    let thing = things.pop()
    while (thing !== undefined && this.claimed.has(thing)) thing = things.pop()
    if (thing !== undefined) this.claimed.add(thing)
    return thing
  }
}

/** Whether an owner's name means the covenant. */
export const isCommon = ({ info }: Saga, name: string): boolean =>
  /^(?:the )?(?:covenant|common|stores?|treasury|vault|library)\b|^$/.test(folded(name)) ||
  folded(name) === folded(info.name)

export type Known = Pick<Character, 'id' | 'name' | 'since'>

/** The people of a saga by the names that a table calls them: "Darius" finds Darius of Flambeau. */
export class Names {
  private readonly byName = new Map<string, Known>()

  constructor(saga: Saga) {
    const last = saga.journal.heads.at(-1)?.season
    for (const who of saga.at(last).state.characters.values()) this.add(who)
  }

  add(who: Known): Known {
    this.byName.set(folded(who.name), who)
    return who
  }

  find(name: string): Known | undefined {
    const key = folded(name)
    const exact = this.byName.get(key)
    if (exact) return exact
    const [one, other] = [...this.byName]
      .filter(([full]) => ` ${full} `.includes(` ${key} `))
      .map(([, who]) => who)
    if (one && other)
      throw new Refusal(`“${name}” could be ${one.name} or ${other.name}. Give the full name.`)
    return one
  }
}

/** By file, as they first occur, and then by line. */
export const inOrder = <One extends Place>(all: readonly One[]): One[] => {
  const files = [...new Set(all.map(({ file }) => file))]
  return all.toSorted((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line)
}
