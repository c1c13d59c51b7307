import type { World } from '#rules/engine/ruleset'
import { characterIn, xpIn } from '#rules/engine/state'
import type { Season } from '#shared/season'
import { withXp } from './preview'
import type { Choice, Position, Problem } from './problem'
import { StudyRates } from './study-rates'
import { type Target, WorkRate } from './work-rate'
import { NEVER, seasonsTo, wholeSeasons } from './xp-curve'

/** One way to meet the goals: the experience and the improvements to have, and how much of each task a season then does. */
export interface EndState {
  xp: number[]
  lab: number
  shares: number[]
}

/** For each subject, the most experience after each number of seasons. */
export type XpCurves = number[][]

/** A cost counts this much for each whole season, less the fractions of seasons left unused, which break ties. */
export const SEASON = 100
export const seasonsIn = (cost: number): number => Math.ceil(cost / SEASON - 1e-9)

/** Targets that look this many seasons worse than the best are not followed. */
const SLACK = 4
const SHORTLIST = 12
/** Adding up this many figures counts as one step of the search. */
const FIGURES_IN_A_STEP = 4000

/**
 * How many seasons are still needed, from previewed gains. A likely estimate says which way to try first. An optimistic
 * one is never too high, so what it rules out is ruled out.
 */
export class Estimate {
  readonly rates: StudyRates
  readonly workRates: (WorkRate | undefined)[] = []
  /** For each task, the end states that do it. They count the other tasks at the least that those could take. */
  readonly endStates: EndState[][] = []
  private readonly minimums: EndState
  private tops: number[]
  private readonly passiveXp = new Map<Season, number[]>()

  /** It covers plans that end before the season `end`, and counts the gains of fixed seasons only before `counted`. */
  constructor(
    private readonly problem: Problem,
    readonly end: Season,
    private readonly optimistic: boolean,
    private readonly counted = end,
  ) {
    const { subjects, requirements } = problem
    this.rates = new StudyRates(problem, end, optimistic)
    const spells = requirements.tasks.filter(({ spell }) => spell).length
    this.minimums = {
      xp: subjects.map((subject) => requirements.minimums.get(subject) ?? 0),
      lab: 0,
      shares: requirements.tasks.map(({ ways, spell }) => (ways && !(spell && spells > 1) ? 1 : Infinity)),
    }
    this.tops = subjects.map(() => Infinity)
  }

  /** Finds each task's targets, in the best of these Worlds. */
  *prepare(given: readonly World[]): Generator<void> {
    const { problem, optimistic, minimums } = this
    const { start, requirements, availability, who } = problem
    const seasons = availability.before(this.end).map(({ world }) => world.season)
    const student = characterIn(availability.at(start.season).world.state, who)
    const reached = optimistic
      ? [...requirements.minimums].filter(([subject, xp]) => xp > xpIn(student, subject))
      : []
    const worlds = given.map((world) => withXp(world, who, reached))
    const curves = this.curves(start)
    const free = optimistic ? this.freeFrom(start.season) : availability.horizon
    for (const [place, task] of requirements.tasks.entries()) {
      const workRate =
        (start.progress[place] ?? 1) < 1
          ? new WorkRate(problem, task, worlds, seasons, optimistic)
          : undefined
      const found: { endState: EndState; seasons: number }[] = []
      let most = free
      const idle = minimums.shares.map(() => Infinity)
      const isWithin = (xp: number[], lab: number): boolean =>
        seasonsIn(this.cost(start, curves, { xp, lab, shares: idle }, false)) <= most
      for (const target of workRate?.targets(isWithin) ?? []) {
        yield
        if (!target) continue
        const endState = this.joined(minimums, place, target)
        const needed = seasonsIn(this.cost(start, curves, endState))
        found.push({ endState, seasons: needed })
        if (!optimistic) most = Math.min(most, needed + SLACK)
      }
      this.workRates.push(workRate)
      this.endStates.push(found.flatMap((one) => (one.seasons <= most ? one.endState : [])))
    }
    const all = this.endStates.flat()
    this.tops = minimums.xp.map((least, place) =>
      all.reduce((top, { xp }) => Math.max(top, xp[place] ?? 0), least),
    )
  }

  /** The seasons from this one to the end in which something can be done toward the goal. */
  freeFrom(season: Season): number {
    return this.problem.availability.usable(season, this.end).length
  }

  /** Only the subjects that differ from `like` are worked out again. */
  curves(position: Position, like?: { position: Position; curves: XpCurves }): XpCurves {
    return this.tops.map(
      (top, place) =>
        (like && like.position.xp[place] === position.xp[place] && like.curves[place]) ||
        this.rates.curve(position, place, top),
    )
  }

  /** Where a choice would leave someone, or undefined if it would bring nothing. */
  after(from: Position, { activity, option, tasks }: Choice): Position | undefined {
    const season = from.season + 1
    if (option)
      return this.rates.serves(option, from) ? { ...this.rates.after(from, option), season } : undefined
    if (activity.kind === 'other') return { ...from, season }
    const xp = from.xp.map((now, place) => now + (this.problem.exposure[place] ?? 0))
    if (!tasks) return { ...from, season, xp, lab: from.lab + (activity.kind === 'improveLab' ? 1 : 0) }
    const shares = tasks.map((place) => this.workRates[place]?.shareAt(from.xp, from.lab) ?? 0)
    if (shares.some((share) => !share)) return undefined
    const progress = from.progress.map((done, place) =>
      Math.min(1, done + (shares[tasks.indexOf(place)] ?? 0)),
    )
    return { ...from, season, xp, progress }
  }

  cost(
    position: Position,
    curves: XpCurves,
    { xp, lab, shares }: EndState,
    credits = this.optimistic,
  ): number {
    const { exposure, meter } = this.problem
    meter.steps += (xp.length + shares.length) / FIGURES_IN_A_STEP
    let whole = Math.max(0, lab - position.lab)
    let exact = whole
    let endsInWork = true
    for (let place = 0; place < shares.length; place++) {
      const [left, share] = [1 - (position.progress[place] ?? 1), shares[place] ?? Infinity]
      if (left > 0 && share === Infinity) endsInWork = false
      exact += left / share
      whole += wholeSeasons(left / share)
    }
    const inLab = credits ? whole : 0
    const passiveXp = this.passiveXpFrom(position.season)
    for (let place = 0; place < xp.length; place++) {
      // What the last season of work teaches comes too late to help with it.
      const each = exposure[place] ?? 0
      const forWork = (xp[place] ?? 0) - each * Math.max(0, inLab - (endsInWork ? 1 : 0))
      const forItself = (this.minimums.xp[place] ?? 0) - each * inLab
      const wanted =
        (xp[place] ?? 0) > (this.minimums.xp[place] ?? 0) ? Math.max(forWork, forItself) : forItself
      const seasons = seasonsTo(curves[place] ?? [], wanted - (passiveXp[place] ?? 0))
      exact += seasons
      whole += wholeSeasons(seasons)
    }
    return whole * SEASON + exact - whole
  }

  /** The fewest seasons that the hardest of the tasks still takes, with the end states that could yet end in time. */
  least(
    position: Position,
    open: readonly EndState[][] = this.endStates,
  ): { seasons: number; open: EndState[][] } {
    const curves = this.curves(position)
    const free = this.freeFrom(position.season)
    let seasons = seasonsIn(this.cost(position, curves, this.minimums))
    const left = open.map((endStates, place) => {
      if (seasons > free || (position.progress[place] ?? 1) >= 1) return []
      let best = NEVER
      const inTime = endStates.filter((endState) => {
        const needed = seasonsIn(this.cost(position, curves, endState))
        best = Math.min(best, needed)
        return needed <= free
      })
      seasons = Math.max(seasons, best)
      return inTime
    })
    return { seasons, open: left }
  }

  /** Some end states that do all the open tasks, the best first. One task's target is chosen with the others' as they are. */
  shortlist(position: Position, curves: XpCurves): EndState[] {
    const open = [...this.endStates.keys()].filter(
      (place) => (position.progress[place] ?? 1) < 1 && this.endStates[place]?.length,
    )
    const chosen = new Map<number, EndState>()
    const best: { endState: EndState; cost: number }[] = []
    const add = (sum: EndState, place: number, { xp, lab, shares }: EndState): EndState =>
      this.joined(sum, place, { xp, lab, share: shares[place] ?? Infinity })
    for (const place of open.length > 1 ? [...open, ...open] : open) {
      chosen.delete(place)
      const rest = [...chosen].reduce((sum, [other, endState]) => add(sum, other, endState), this.minimums)
      const costed = (this.endStates[place] ?? [])
        .map((own) => {
          const endState = chosen.size ? add(rest, place, own) : own
          return { own, endState, cost: this.cost(position, curves, endState) }
        })
        .sort((a, b) => a.cost - b.cost)
      if (costed[0]) chosen.set(place, costed[0].own)
      if (chosen.size === open.length) best.push(...costed.slice(0, SHORTLIST))
    }
    const sorted = best.sort((a, b) => a.cost - b.cost).map(({ endState }) => endState)
    return sorted.length ? sorted.slice(0, SHORTLIST) : [this.minimums]
  }

  /** Whether some task has no target at all. */
  get isHopeless(): boolean {
    return this.workRates.some((workRate, place) => workRate && !this.endStates[place]?.length)
  }

  private joined(endState: EndState, place: number, { xp, lab, share }: Target): EndState {
    return {
      xp: endState.xp.map((least, at) => Math.max(least, xp[at] ?? 0)),
      lab: Math.max(endState.lab, lab),
      shares: endState.shares.with(place, share),
    }
  }

  private passiveXpFrom(season: Season): number[] {
    const passiveXp =
      this.passiveXp.get(season) ??
      this.tops.map((_, place) => (season < this.counted ? this.rates.passiveXp(place, season) : 0))
    this.passiveXp.set(season, passiveXp)
    return passiveXp
  }
}
