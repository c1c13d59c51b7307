import { peopleIn } from '#rules/engine/participants'
import type { Art } from '#shared/arts'
import type { Season } from '#shared/season'
import { Estimate, type Scheme, SEASON, seasonsIn } from './estimate'
import { NEVER } from './ladder'
import { pawnsSpent, supposing } from './trying'
import type { Choice, Position, Venture } from './venture'

/** What a task takes from a store, in any of these Arts. */
interface Price {
  task: number
  pawns: number
  arts: Art[]
}

/** What counts against a choice, in hundredths of a season. */
const AGAINST = { pawnShort: 35, noGain: 20, burden: 10, doubt: 60, growth: -1e-3 }
const LIKELY_EXTRACTED = 3

/** Says which choices look best. It may be wrong, which costs time and never truth. */
export class Guide {
  private readonly prices: Price[]

  private constructor(
    private readonly venture: Venture,
    readonly estimate: Estimate,
  ) {
    this.prices = this.pricesOf()
  }

  /** Without an `end`, it counts on nothing that fixed seasons will give. */
  static *of(venture: Venture, end?: Season): Generator<void, Guide> {
    const { start, horizon } = venture.setting
    const until = end ?? start + horizon
    const make = (): Estimate => new Estimate(venture, until, false, end ?? start)
    let estimate = make()
    yield* estimate.prepare([venture.asToday(end ? end - 1 : start)])
    if (estimate.isHopeless) {
      estimate = make()
      yield* estimate.prepare([venture.asToday(start), venture.asToday(until - 1)])
    }
    const guide = new Guide(venture, estimate)
    const seasons = seasonsIn(guide.look(venture.start).cost)
    if (end || !venture.goesByAge || !guide.seesAWay || seasons < 4) return guide
    estimate = make()
    yield* estimate.prepare([venture.asToday(start + Math.min(seasons, horizon - 1))])
    return estimate.isHopeless ? guide : new Guide(venture, estimate)
  }

  /** Whether it sees any way at all. */
  get seesAWay(): boolean {
    return !this.estimate.isHopeless && this.look(this.venture.start).cost < NEVER * SEASON
  }

  look(position: Position): { cost: number; schemes: Scheme[]; rungs: number[][] } {
    const rungs = this.estimate.rungs(position)
    const schemes = this.estimate.shortlist(position, rungs)
    return { rungs, schemes, cost: this.costOf(position, rungs, schemes) }
  }

  /**
   * The choices of a season, each with its rank, and a way to rank where it truly leads. The lower the better. To be
   * `sparing` is to prefer a book to vis or another's season wherever that looks no slower.
   */
  ranked(from: Position, sparing: boolean): { choice: Choice; rank: number; rerank(to: Position): number }[] {
    const { venture, estimate } = this
    const { cost, rungs, schemes } = this.look(from)
    const wait = Math.min(seasonsIn(cost), venture.setting.horizon)
    const short = (position: Position, arts?: Art): number =>
      this.shortage(position, from.season + wait - 1, arts)
    const lacking = short(from)
    return venture.choices(from, short(from, 'Vim') > 0).map((choice) => {
      const { activity } = choice
      const burdens = peopleIn(activity).length > 1 || 'art' in activity || activity.kind === 'improveLab'
      const rerank = (to: Position, missing = short(to)): number => {
        const then = this.costOf(to, estimate.rungs(to, { position: from, rungs }), schemes)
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
    const { start } = this.venture
    return this.prices.flatMap((price) => {
      const pawns = this.shortOf(price, start, start.season)
      return pawns > 0 && price.arts[0] ? { art: price.arts[0], pawns: Math.ceil(pawns) } : []
    })
  }

  private costOf(position: Position, rungs: number[][], schemes: readonly Scheme[]): number {
    let best = Infinity
    for (const scheme of schemes) best = Math.min(best, this.estimate.cost(position, rungs, scheme))
    return best
  }

  private shortOf({ pawns, arts }: Price, { drawn, spent }: Position, season: Season): number {
    const { setting, stores } = this.venture
    const held = stores.map((store) =>
      arts.reduce(
        (sum, art) =>
          sum + Math.max(0, setting.stock(store, art, season) - (drawn.get(`${store} ${art}`) ?? 0)),
        0,
      ),
    )
    return Math.max(0, pawns - Math.min(Math.max(...held), (setting.ambition.limits.vis ?? Infinity) - spent))
  }

  /** The pawns that work not yet begun would lack in a season; with an Art, only work that takes it. */
  private shortage(position: Position, season: Season, art?: Art): number {
    return this.prices
      .filter(({ task, arts }) => !position.progress[task] && (!art || arts.includes(art)))
      .reduce((sum, price) => sum + this.shortOf(price, position, Math.max(season, position.season)), 0)
  }

  /** Tries each task with vis of one Art at a time. */
  private pricesOf(): Price[] {
    const { venture, estimate } = this
    const { world } = venture.setting.at(venture.start.season)
    const bare = { ...world, state: { ...world.state, vis: new Map() } }
    const [scheme] = this.look(venture.start).schemes
    return estimate.gauges.flatMap((gauge, task) => {
      if (!scheme || !gauge?.task.ways?.some((way) => 'store' in way)) return []
      const { form, technique } = gauge.task.arts ?? {}
      const paid = [...new Set([form, technique, 'Vim' as const])].flatMap((art) => {
        if (!art) return []
        const stocked = supposing(bare, [{ op: 'vis', store: venture.who, art, by: 1000 }])
        const { effects = [] } = gauge.tried(scheme.xp, scheme.lab, stocked) ?? {}
        return effects.some((one) => one.op === 'vis' && one.art === art)
          ? { art, pawns: pawnsSpent(effects) }
          : []
      })
      return paid[0] ? { task, pawns: paid[0].pawns, arts: paid.map(({ art }) => art) } : []
    })
  }
}
