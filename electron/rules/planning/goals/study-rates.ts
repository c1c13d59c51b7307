import type { World } from '#rules/engine/ruleset'
import { characterIn, pawnsIn, xpIn } from '#rules/engine/state'
import { scoreAt, xpFor } from '#rules/game/characters/scores'
import { isArt } from '#shared/arts'
import { sumOf } from '#shared/collections'
import type { Season } from '#shared/season'
import { withXp } from './preview'
import type { Option, Position, Problem } from './problem'
import { type Measure, measure, type Yield } from './study'
import { bestYields, raised, xpCurve } from './xp-curve'

interface Supply {
  repeatable: Yield[]
  /** The greatest first. */
  singleUse: { once: string; gain: number }[]
  vis: Option[]
  /** The pawns that the stores will have had. */
  pawns: number
  /** The most that it gains from a season on another subject. */
  besides: number
}

/** Levels above which a source is tried too, in case its gain grows with the score. */
const HIGH_SCORE = 30

/**
 * How fast each of a problem's subjects can rise before the season `end`, going by previews. If they are `optimistic`,
 * no plan does better: every source is taken at its best, and as if nobody else wanted it.
 */
export class StudyRates {
  private readonly measures = new Map<Option, Measure>()
  private readonly supplies: Supply[]
  private readonly costs = new Map<string, number>()

  constructor(
    private readonly problem: Problem,
    readonly end: Season,
    private readonly optimistic: boolean,
  ) {
    const worlds = new Map<Season, World>()
    const alike = new Map<string, Measure>()
    for (const option of problem.options) {
      const last = option.seasons.findLast((season) => season < end)
      if (last === undefined) continue
      if (optimistic && !worlds.has(last)) worlds.set(last, problem.atBest(last))
      const world = worlds.get(last)
      const found = alike.get(option.signature) ?? (world ? this.atBest(world, option) : option.first)
      alike.set(option.signature, found)
      this.measures.set(option, found)
    }
    this.supplies = problem.subjects.map((subject, place) => this.supplyOf(subject, place))
  }

  /** Whether a study may still give something. */
  serves(option: Option, { xp }: Position): boolean {
    const found = this.measures.get(option)
    return !!found && found.gain > 0 && (xp[this.problem.subjects.indexOf(option.subject)] ?? 0) < found.below
  }

  /** Where a season of study would leave someone. */
  after(from: Position, option: Option): Position {
    const { activity, subject, once } = option
    const found = this.measures.get(option) ?? option.first
    const xp = this.problem.subjects.map((one, place) => {
      const now = from.xp[place] ?? 0
      return one === subject ? raised(now, found) : now + (found.besides.get(one) ?? 0)
    })
    const position = { ...from, xp, ...(once !== undefined && { used: new Set(from.used).add(once) }) }
    if (!('art' in activity)) return position
    const pawns = this.pawnsFor(option, from.xp[this.problem.subjects.indexOf(subject)] ?? 0)
    const key = `${activity.store} ${activity.art}`
    const drawn = new Map(from.drawn).set(key, (from.drawn.get(key) ?? 0) + pawns)
    return { ...position, drawn, spent: from.spent + pawns }
  }

  /** What a subject will gain without a season being given to it: from fixed seasons, and from other study. */
  passiveXp(place: number, season: Season): number {
    const { availability, subjects, who } = this.problem
    const xpAt = (when: Season): number =>
      xpIn(characterIn(availability.at(when).world.state, who), subjects[place] ?? '')
    const besides = this.optimistic ? (this.supplies[place]?.besides ?? 0) * (this.end - season) : 0
    return Math.max(0, xpAt(this.end) - xpAt(season)) + besides
  }

  /** The most experience in a subject after each number of seasons. */
  curve(position: Position, place: number, top: number): number[] {
    const { repeatable, singleUse, vis, pawns } = this.supplies[place] as Supply
    const { availability, stores, subjects } = this.problem
    const xp = position.xp[place] ?? 0
    if (xp >= top) return [xp]
    const gains = singleUse.filter(({ once }) => !position.used.has(once)).map(({ gain }) => gain)
    const seasons = availability.start + availability.horizon - position.season
    const [best] = vis
    if (best) {
      const { vis: most = Infinity } = availability.ambition.limits
      const taken = sumOf(stores, (store) => position.drawn.get(`${store} ${subjects[place]}`) ?? 0)
      const left = Math.min(pawns - taken, most - position.spent)
      // Vis is mostly studied above what the summae teach, where it takes more pawns.
      const from = Math.max(xp, ...repeatable.map(({ ceiling }) => Math.min(ceiling, top)))
      const cost = this.optimistic
        ? Math.min(...vis.map((one) => this.pawnsFor(one, xp)))
        : this.pawnsFor(best, top < Infinity ? (from + top) / 2 : from)
      const times = Math.max(0, Math.min(seasons, Math.floor(left / cost)))
      gains.push(...Array<number>(times).fill(this.measures.get(best)?.gain ?? 0))
      gains.sort((a, b) => b - a)
    }
    return xpCurve(xp, top, repeatable, gains, seasons)
  }

  private pawnsFor(option: Option, xp: number): number {
    const { problem } = this
    const { rules } = problem.availability.at(problem.availability.start).world
    const level = scoreAt(rules, option.subject, xp)
    const key = `${option.signature} ${level}`
    if (!this.costs.has(key)) {
      const at = [[option.subject, xpFor(rules, option.subject, level)] as const]
      const world = withXp(problem.asToday(option.seasons[0] ?? this.end), problem.who, at)
      this.costs.set(key, measure(world, problem.who, option).pawns || 1)
    }
    return this.costs.get(key) ?? 1
  }

  /** With the other goals reached too, since one may help with reading, and at the scores where it gives most. */
  private atBest(given: World, option: Option): Measure {
    const { who, requirements, meter } = this.problem
    const student = characterIn(given.state, who)
    const others = [...requirements.minimums].filter(
      ([one, xp]) => one !== option.subject && xp > xpIn(student, one),
    )
    const world = withXp(given, who, others)
    const found = measure(world, who, option, [xpFor(world.rules, option.subject, HIGH_SCORE)])
    const { first } = option
    meter.steps += 3
    const besides = new Map(first.besides)
    for (const [subject, xp] of found.besides) besides.set(subject, Math.max(xp, besides.get(subject) ?? 0))
    const ceiling = Math.max(first.ceiling, found.ceiling)
    return { ...found, gain: Math.max(first.gain, found.gain), ceiling, below: ceiling, besides }
  }

  private supplyOf(subject: string, place: number): Supply {
    const all = [...this.measures]
    const own = all
      .filter(([one, { gain }]) => one.subject === subject && gain > 0)
      .sort(([, a], [, b]) => b.gain - a.gain)
    const singleUse = new Map(
      own.toReversed().flatMap(([{ once }, { gain }]) => (once === undefined ? [] : [[once, gain] as const])),
    )
    // A season of slow work is one of exposure too.
    const exposure = {
      gain: this.optimistic ? (this.problem.exposure[place] ?? 0) : 0,
      ceiling: Infinity,
      below: Infinity,
    }
    const repeatable = own.flatMap(([{ once, activity }, found]) =>
      once !== undefined || 'art' in activity ? [] : found,
    )
    return {
      repeatable: bestYields([...repeatable, exposure]),
      singleUse: [...singleUse].map(([once, gain]) => ({ once, gain })).sort((a, b) => b.gain - a.gain),
      vis: own.flatMap(([option]) => ('art' in option.activity ? option : [])),
      pawns: this.pawnsOf(subject),
      besides: Math.max(0, ...all.map(([, { besides }]) => besides.get(subject) ?? 0)),
    }
  }

  private pawnsOf(art: string): number {
    const { availability, stores, requirements } = this.problem
    if (!isArt(art)) return 0
    if (!this.optimistic) return sumOf(stores, (store) => availability.stock(store, art, this.end - 1))
    if (art === 'Vim' && requirements.tasks.some(({ ways }) => ways?.some((way) => 'store' in way)))
      return Infinity
    const { state } = availability.at(availability.start).world
    const held = sumOf(stores, (store) => Math.max(0, pawnsIn(state, store, art)))
    const entered = availability.projection.outlook.entered.filter(({ season }) => season < this.end)
    return [...entered, ...availability.before(this.end - 1).flatMap(({ entries }) => entries)]
      .flatMap(({ effects }) => effects)
      .reduce(
        (sum, one) =>
          sum + (one.op === 'vis' && one.art === art && stores.includes(one.store) ? Math.max(0, one.by) : 0),
        held,
      )
  }
}
