import { quotedIn } from '#import/tables/cells'
import { addTo } from '#shared/collections'
import type { Choice, Fate, Place, Remark, Source, Verdict } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { type Season, yearOf } from '#shared/season'
import type { Hideable } from '#shared/topics/secrets'
import { markSecret } from '../exports/marks'
import type { Saga } from '../saga'

/** A row or a stat block on its way into the saga. */
export interface Incoming<Item> {
  item: Item
  verdict: Verdict
  /** The headings above it, the nearest first, and the name of its tab. Either may say whose it is. */
  under?: string[]
  tab?: string
  /** It was hidden in its source, and so comes in as a secret. */
  hidden?: boolean
  /** What the source says of it to the GM alone. */
  secret?: string
}

export type Option = [Choice, label: string]

export type RowOutcome = [fate: Fate, reading: string]

/** What all the sources of one import share. */
export interface ImportRun {
  /** The season in which the import began, where whatever has no date arrives. */
  now: Season
  /** Whether rows dated after it are plans, and not a log. */
  plans: boolean
  /** The keys of the earlier imports that have been matched to one of these sources. */
  taken: Set<string>
  /** The entries that have been moved to another season. */
  redated: Set<number>
}

const FURTHEST_YEARS = 200
/** A row this many years after all the others has a mistyped year: out of its place, or wherever it stands. */
const LONE_YEARS = { amid: 5, anywhere: 50 }

/** One source's part in an import. It gathers that source's warnings and questions, each with its line. */
export class Intake {
  readonly warnings: Remark[] = []
  /** Warnings that belong to no one line. */
  readonly notices: string[] = []
  /** What the source had when it was last imported, and has no more. */
  readonly gone: Verdict[] = []
  /** The keys under which the saga remembers it. */
  readonly rememberedAs: string[] = []
  readonly now: Season
  /** The latest season of its rows. */
  latest = 0
  /** Whether its ledger has changed any store. */
  movedVis = false

  constructor(
    readonly saga: Saga,
    readonly source: Source,
    readonly run: ImportRun,
  ) {
    this.now = run.now
  }

  /** A doubt about a row marks the row. `line` is for one that runs over several. */
  warn(place: Place | Verdict, text: string | false | undefined, line = place.line): void {
    if (!text) return
    this.warnings.push({ line, file: place.file, text, words: quotedIn(text) })
    if ('fate' in place) (place.doubts ??= []).push(text)
  }

  /** Puts a question to the GM. Until she answers, the first of the options holds. */
  choose(verdict: Verdict, about: string, options: Option[]): Choice | undefined {
    const key = [verdict.file, verdict.line, about].filter(Boolean).join(' ')
    const [chosen] = options.find(([value]) => value === this.source.choices?.[key]) ?? options[0] ?? []
    if (chosen)
      verdict.question = { key, chosen, options: options.map(([value, label]) => ({ value, label })) }
    return chosen
  }

  hide(thing: Hideable): void {
    markSecret(this.saga, { ...thing, knownTo: '' })
  }

  /** Enters each one. A refusal marks its row, and holds up no other. */
  each<One extends { verdict: Verdict }>(
    incomingRows: readonly One[],
    enter: (one: One) => RowOutcome,
  ): void {
    const { saga } = this
    for (const one of incomingRows) {
      const [{ nextId }, entries, latest] = [saga.info, saga.journal.heads.length, this.latest]
      try {
        ;[one.verdict.fate, one.verdict.reading] = enter(one)
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        Object.assign(one.verdict, { fate: 'problem', reading: error.message })
        this.latest = latest
        if (saga.journal.heads.length === entries && saga.info.nextId !== nextId) saga.update({ nextId })
      }
    }
  }

  /** Works something out for each, and answers with those that were not refused. */
  read<One extends { verdict: Verdict }, More>(
    incomingRows: readonly One[],
    read: (one: One) => More,
  ): (One & More)[] {
    const all: (One & More)[] = []
    this.each(incomingRows, (one) => {
      all.push({ ...one, ...read(one) })
      return ['passed', '']
    })
    return all
  }

  /** The season of a row, which may be later than today. */
  reach(season = this.now): Season {
    if (yearOf(season) - yearOf(this.now) > FURTHEST_YEARS)
      throw new Refusal(
        `${this.saga.label(season)} is over ${FURTHEST_YEARS} years after ${this.saga.label(this.now)}.`,
      )
    this.latest = Math.max(this.latest, season)
    return season
  }

  /** The rows but for one that stands alone far in the future, which would take the saga with it. */
  withoutStrays<Item extends { season?: Season }>(incomingRows: readonly Incoming<Item>[]): Incoming<Item>[] {
    const dated = incomingRows.flatMap(({ item }) => item.season ?? [])
    const [last = 0, next] = dated.toSorted((a, b) => b - a)
    const gap = yearOf(last) - yearOf(Math.max(next ?? Infinity, this.now))
    const amid = last !== dated[0] && last !== dated.at(-1)
    const stray = next !== undefined && gap > (amid ? LONE_YEARS.amid : LONE_YEARS.anywhere)
    return this.read(incomingRows, ({ item }) => {
      if (stray && item.season === last)
        throw new Refusal(
          `${this.saga.label(last)} is ${gap} years after every other row. Mend the year, or import the row by itself.`,
        )
      return {}
    })
  }

  inDateOrder<One extends { item: { season?: Season } }>(incomingRows: readonly One[]): One[] {
    return incomingRows.toSorted((a, b) => (a.item.season ?? this.now) - (b.item.season ?? this.now))
  }
}

/** What the saga holds already, by key. Each item can be claimed once, so that two rows that are alike stay two. */
export class Claimable<Value> {
  private readonly byKey = new Map<string, Value[]>()
  private readonly claimed = new Set<Value>()

  constructor(things: Iterable<Value>, keysOf: (thing: Value) => string[]) {
    for (const thing of [...things].reverse()) for (const key of keysOf(thing)) addTo(this.byKey, key, thing)
  }

  claim(key: string): Value | undefined {
    const things = this.byKey.get(key) ?? []
    let thing = things.pop()
    while (thing !== undefined && this.claimed.has(thing)) thing = things.pop()
    if (thing !== undefined) this.claimed.add(thing)
    return thing
  }
}

/** By file, as they first occur, and then by line. */
export const inOrder = <One extends Place>(all: readonly One[]): One[] => {
  const files = [...new Set(all.map(({ file }) => file))]
  return all.toSorted((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line)
}
