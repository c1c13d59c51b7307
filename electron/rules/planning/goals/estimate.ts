import { characterIn, xpIn } from '#rules/engine/state'
import type { Season } from '#shared/season'
import { Gauge, type Target } from './gauge'
import { NEVER, seasonsTo, wholeSeasons } from './ladder'
import { Rates } from './rates'
import { withXp } from './trying'
import type { Choice, Position, Venture } from './venture'

/** One way to end: the experience and the improvements to have, and for each task the share that a season does. */
export interface Scheme {
  xp: number[]
  lab: number
  shares: number[]
}

/** For each subject, the most experience after each number of seasons. */
export type Rungs = number[][]

/** A cost is so much for each whole season, less the parts of seasons that are to spare. */
export const SEASON = 100
export const seasonsIn = (cost: number): number => Math.ceil(cost / SEASON - 1e-9)

/** Targets that look this many seasons worse than the best are not followed. */
const SLACK = 4
const SHORTLIST = 12
/** So many figures are added up for the cost of one step. */
const FIGURES_IN_A_STEP = 4000

/**
 * How many seasons are still needed, from previewed gains. A likely estimate says which way to try first. A hopeful
 * one is never too high, so what it rules out is ruled out.
 */
export class Estimate {
  readonly rates: Rates
  readonly gauges: (Gauge | undefined)[] = []
  /** For each task, the schemes that do it. Others' work is in them at the least that it could take. */
  readonly schemes: Scheme[][] = []
  private readonly floors: Scheme
  private tops: number[]
  private readonly unearned = new Map<Season, number[]>()

  /** The plans that it is about end before the season `end`. Only fixed seasons before `counted` are counted on. */
  constructor(
    private readonly venture: Venture,
    readonly end: Season,
    private readonly hopeful: boolean,
    private readonly counted = end,
  ) {
    const { subjects, wants } = venture
    this.rates = new Rates(venture, end, hopeful)
    const spells = wants.tasks.filter(({ spell }) => spell).length
    this.floors = {
      xp: subjects.map((subject) => wants.floors.get(subject) ?? 0),
      lab: 0,
      shares: wants.tasks.map(({ ways, spell }) => (ways && !(spell && spells > 1) ? 1 : Infinity)),
    }
    this.tops = subjects.map(() => Infinity)
  }

  /** Finds each task's targets, in the best of these Worlds. */
  *prepare(given: readonly World[]): Generator<void> {
    const { venture, hopeful, floors } = this
    const { start, wants, setting, who } = venture
    const seasons = setting.before(this.end).map(({ world }) => world.season)
    const student = characterIn(setting.at(start.season).world.state, who)
    const reached = hopeful ? [...wants.floors].filter(([subject, xp]) => xp > xpIn(student, subject)) : []
    const worlds = given.map((world) => withXp(world, who, reached))
    const rungs = this.rungs(start)
    const free = hopeful ? this.freeFrom(start.season) : setting.horizon
    for (const [place, task] of wants.tasks.entries()) {
      const gauge =
        (start.progress[place] ?? 1) < 1 ? new Gauge(venture, task, worlds, seasons, hopeful) : undefined
      const found: { scheme: Scheme; seasons: number }[] = []
      let most = free
      const idle = floors.shares.map(() => Infinity)
      const isWithin = (xp: number[], lab: number): boolean =>
        seasonsIn(this.cost(start, rungs, { xp, lab, shares: idle }, false)) <= most
      for (const target of gauge?.targets(isWithin) ?? []) {
        yield
        if (!target) continue
        const scheme = this.joined(floors, place, target)
        const needed = seasonsIn(this.cost(start, rungs, scheme))
        found.push({ scheme, seasons: needed })
        if (!hopeful) most = Math.min(most, needed + SLACK)
      }
      this.gauges.push(gauge)
      this.schemes.push(found.flatMap((one) => (one.seasons <= most ? one.scheme : [])))
    }
    const all = this.schemes.flat()
    this.tops = floors.xp.map((least, place) =>
      all.reduce((top, { xp }) => Math.max(top, xp[place] ?? 0), least),
    )
  }

  /** The seasons from this one to the end in which something can be done toward the goal. */
  freeFrom(season: Season): number {
    return this.venture.setting.usable(season, this.end).length
  }

  /** Only the subjects that differ from `like` are worked out again. */
  rungs(position: Position, like?: { position: Position; rungs: Rungs }): Rungs {
    return this.tops.map(
      (top, place) =>
        (like && like.position.xp[place] === position.xp[place] && like.rungs[place]) ||
        this.rates.rungs(position, place, top),
    )
  }

  /** Where a choice would leave someone, or undefined if it would bring nothing. */
  after(from: Position, { activity, option, tasks }: Choice): Position | undefined {
    const season = from.season + 1
    if (option)
      return this.rates.serves(option, from) ? { ...this.rates.after(from, option), season } : undefined
    if (activity.kind === 'other') return { ...from, season }
    const xp = from.xp.map((now, place) => now + (this.venture.exposure[place] ?? 0))
    if (!tasks) return { ...from, season, xp, lab: from.lab + (activity.kind === 'improveLab' ? 1 : 0) }
    const shares = tasks.map((place) => this.gauges[place]?.shareAt(from.xp, from.lab) ?? 0)
    if (shares.some((share) => !share)) return undefined
    const progress = from.progress.map((done, place) =>
      Math.min(1, done + (shares[tasks.indexOf(place)] ?? 0)),
    )
    return { ...from, season, xp, progress }
  }

  cost(position: Position, rungs: Rungs, { xp, lab, shares }: Scheme, credits = this.hopeful): number {
    const { exposure, meter } = this.venture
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
    const unearned = this.unearnedFrom(position.season)
    for (let place = 0; place < xp.length; place++) {
      // What the last season of work teaches comes too late to help with it.
      const each = exposure[place] ?? 0
      const forWork = (xp[place] ?? 0) - each * Math.max(0, inLab - (endsInWork ? 1 : 0))
      const forItself = (this.floors.xp[place] ?? 0) - each * inLab
      const wanted =
        (xp[place] ?? 0) > (this.floors.xp[place] ?? 0) ? Math.max(forWork, forItself) : forItself
      const seasons = seasonsTo(rungs[place] ?? [], wanted - (unearned[place] ?? 0))
      exact += seasons
      whole += wholeSeasons(seasons)
    }
    return whole * SEASON + exact - whole
  }

  /** The fewest seasons that the hardest of the tasks still takes, with the schemes that could yet end in time. */
  least(position: Position, open: readonly Scheme[][] = this.schemes): { seasons: number; open: Scheme[][] } {
    const rungs = this.rungs(position)
    const free = this.freeFrom(position.season)
    let seasons = seasonsIn(this.cost(position, rungs, this.floors))
    const left = open.map((schemes, place) => {
      if (seasons > free || (position.progress[place] ?? 1) >= 1) return []
      let best = NEVER
      const inTime = schemes.filter((scheme) => {
        const needed = seasonsIn(this.cost(position, rungs, scheme))
        best = Math.min(best, needed)
        return needed <= free
      })
      seasons = Math.max(seasons, best)
      return inTime
    })
    return { seasons, open: left }
  }

  /** Some schemes that do all the open tasks, the best first. One task's target is chosen with the others' as they are. */
  shortlist(position: Position, rungs: Rungs): Scheme[] {
    const open = [...this.schemes.keys()].filter(
      (place) => (position.progress[place] ?? 1) < 1 && this.schemes[place]?.length,
    )
    const chosen = new Map<number, Scheme>()
    const best: { scheme: Scheme; cost: number }[] = []
    const add = (so: Scheme, place: number, { xp, lab, shares }: Scheme): Scheme =>
      this.joined(so, place, { xp, lab, share: shares[place] ?? Infinity })
    for (const place of open.length > 1 ? [...open, ...open] : open) {
      chosen.delete(place)
      const rest = [...chosen].reduce((so, [other, scheme]) => add(so, other, scheme), this.floors)
      const costed = (this.schemes[place] ?? [])
        .map((own) => {
          const scheme = chosen.size ? add(rest, place, own) : own
          return { own, scheme, cost: this.cost(position, rungs, scheme) }
        })
        .sort((a, b) => a.cost - b.cost)
      chosen.set(place, (costed[0] as (typeof costed)[0]).own)
      if (chosen.size === open.length) best.push(...costed.slice(0, SHORTLIST))
    }
    const sorted = best.sort((a, b) => a.cost - b.cost).map(({ scheme }) => scheme)
    return sorted.length ? sorted.slice(0, SHORTLIST) : [this.floors]
  }

  /** Whether some task has no target at all. */
  get isHopeless(): boolean {
    return this.gauges.some((gauge, place) => gauge && !this.schemes[place]?.length)
  }

  private joined(scheme: Scheme, place: number, { xp, lab, share }: Target): Scheme {
    return {
      xp: scheme.xp.map((least, at) => Math.max(least, xp[at] ?? 0)),
      lab: Math.max(scheme.lab, lab),
      shares: scheme.shares.with(place, share),
    }
  }

  private unearnedFrom(season: Season): number[] {
    const unearned =
      this.unearned.get(season) ??
      this.tops.map((_, place) => (season < this.counted ? this.rates.unearned(place, season) : 0))
    this.unearned.set(season, unearned)
    return unearned
  }
}
