import { peopleIn } from '#rules/engine/participants'
import type { Art } from '#shared/arts'
import { sumOf } from '#shared/collections'
import type { Season } from '#shared/season'
import { type EndState, Estimate, SEASON, seasonsIn } from './estimate'
import { pawnsSpent, supposing } from './preview'
import type { Choice, Position, Problem } from './problem'
import { NEVER } from './xp-curve'

/** What a task takes from a store, in any of these Arts. */
interface Price {
  task: number
  pawns: number
  arts: Art[]
}

/** What counts against a choice, in hundredths of a season. */
const AGAINST = { pawnShort: 35, noGain: 20, burden: 10, doubt: 60, growth: -1e-3 }
const LIKELY_EXTRACTED = 3

/** Says which choices look best. If it is wrong the search takes longer, but no plan is wrongly called the shortest. */
export class Heuristic {
  private readonly prices: Price[]

  private constructor(
    private readonly problem: Problem,
    readonly estimate: Estimate,
  ) {
    this.prices = this.pricesOf()
  }

  /** Without an `end`, it counts on nothing that fixed seasons will give. */
  static *of(problem: Problem, end?: Season): Generator<void, Heuristic> {
    const { start, horizon } = problem.availability
    const until = end ?? start + horizon
    const make = (): Estimate => new Estimate(problem, until, false, end ?? start)
    let estimate = make()
    yield* estimate.prepare([problem.asToday(end ? end - 1 : start)])
    if (estimate.isHopeless) {
      estimate = make()
      yield* estimate.prepare([problem.asToday(start), problem.asToday(until - 1)])
    }
    const heuristic = new Heuristic(problem, estimate)
    const seasons = seasonsIn(heuristic.look(problem.start).cost)
    if (end || !problem.dependsOnAge || !heuristic.isFeasible || seasons < 4) return heuristic
    estimate = make()
    yield* estimate.prepare([problem.asToday(start + Math.min(seasons, horizon - 1))])
    return estimate.isHopeless ? heuristic : new Heuristic(problem, estimate)
  }

  /** Whether the goals look reachable at all. */
  get isFeasible(): boolean {
    return !this.estimate.isHopeless && this.look(this.problem.start).cost < NEVER * SEASON
  }

  look(position: Position): { cost: number; endStates: EndState[]; curves: number[][] } {
    const curves = this.estimate.curves(position)
    const endStates = this.estimate.shortlist(position, curves)
    return { curves, endStates, cost: this.costOf(position, curves, endStates) }
  }

  /**
   * The choices of a season, each with its rank, and a way to rank where it truly leads. The lower the better. To be
   * `sparing` is to prefer a book to vis or another's season wherever that looks no slower.
   */
  ranked(from: Position, sparing: boolean): { choice: Choice; rank: number; rerank(to: Position): number }[] {
    const { problem, estimate } = this
    const { cost, curves, endStates } = this.look(from)
    const wait = Math.min(seasonsIn(cost), problem.availability.horizon)
    const short = (position: Position, arts?: Art): number =>
      this.shortage(position, from.season + wait - 1, arts)
    const lacking = short(from)
    return problem.choices(from, short(from, 'Vim') > 0).map((choice) => {
      const { activity } = choice
      const burdens = peopleIn(activity).length > 1 || 'art' in activity || activity.kind === 'improveLab'
      const rerank = (to: Position, missing = short(to)): number => {
        const then = this.costOf(to, estimate.curves(to, { position: from, curves }), endStates)
        const growth = to.xp.reduce((sum, xp, place) => sum + xp - (from.xp[place] ?? 0), 0)
        const gains = then < cost - 1e-6 || missing < lacking
        const weight = sparing ? 1 : 0.01
        const against = (gains ? 0 : AGAINST.noGain) + (burdens ? AGAINST.burden : 0)
        return then + missing * AGAINST.pawnShort + weight * against + growth * AGAINST.growth
      }
      const to = estimate.after(from, choice)
      const extracted = activity.kind === 'extract' ? LIKELY_EXTRACTED : 0
      const rank = to
        ? rerank(to, Math.max(0, short(to) - extracted))
        : cost + AGAINST.doubt + lacking * AGAINST.pawnShort
      return { choice, rank, rerank }
    })
  }

  /** The vis that the work would lack from the start, by Art. */
  lacks(): { art: Art; pawns: number }[] {
    const { start } = this.problem
    return this.prices.flatMap((price) => {
      const pawns = this.shortOf(price, start, start.season)
      return pawns > 0 && price.arts[0] ? { art: price.arts[0], pawns: Math.ceil(pawns) } : []
    })
  }

  private costOf(position: Position, curves: number[][], endStates: readonly EndState[]): number {
    let best = Infinity
    for (const endState of endStates) best = Math.min(best, this.estimate.cost(position, curves, endState))
    return best
  }

  private shortOf({ pawns, arts }: Price, { drawn, spent }: Position, season: Season): number {
    const { availability, stores } = this.problem
    const held = stores.map((store) =>
      sumOf(arts, (art) =>
        Math.max(0, availability.stock(store, art, season) - (drawn.get(`${store} ${art}`) ?? 0)),
      ),
    )
    return Math.max(
      0,
      pawns - Math.min(Math.max(...held), (availability.ambition.limits.vis ?? Infinity) - spent),
    )
  }

  /** The pawns that work not yet begun would lack in a season; with an Art, only work that takes it. */
  private shortage(position: Position, season: Season, art?: Art): number {
    return this.prices
      .filter(({ task, arts }) => !position.progress[task] && (!art || arts.includes(art)))
      .reduce((sum, price) => sum + this.shortOf(price, position, Math.max(season, position.season)), 0)
  }

  /** Tries each task with vis of one Art at a time. */
  private pricesOf(): Price[] {
    const { problem, estimate } = this
    const { world } = problem.availability.at(problem.start.season)
    const bare = { ...world, state: { ...world.state, vis: new Map() } }
    const [endState] = this.look(problem.start).endStates
    return estimate.workRates.flatMap((workRate, task) => {
      if (!endState || !workRate?.task.ways?.some((way) => 'store' in way)) return []
      const { form, technique } = workRate.task.arts ?? {}
      const paid = [...new Set([form, technique, 'Vim' as const])].flatMap((art) => {
        if (!art) return []
        const stocked = supposing(bare, [{ op: 'vis', store: problem.who, art, by: 1000 }])
        const { effects = [] } = workRate.tried(endState.xp, endState.lab, stocked) ?? {}
        return effects.some((one) => one.op === 'vis' && one.art === art)
          ? { art, pawns: pawnsSpent(effects) }
          : []
      })
      return paid[0] ? { task, pawns: paid[0].pawns, arts: paid.map(({ art }) => art) } : []
    })
  }
}
