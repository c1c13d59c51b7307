import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { total } from '#rules/engine/total'
import { scoreAt, scoreInUse, xpFor } from '#rules/game/characters/scores'
import { artsOf, artTerms } from '#rules/game/magic/arts'
import type { Activity } from '#shared/activities'
import { isArt, isForm, isTechnique } from '#shared/arts'
import type { Effect } from '#shared/effects'
import type { Season } from '#shared/season'
import { improved } from './improvements'
import { projectOf, type Task } from './tasks'
import { isSound, preview, supposing, withXp } from './preview'
import type { Problem } from './problem'

/** Scores and improvements with which a task can be done, and the share of it that each season then does. */
export interface Target {
  /** For each of the problem's subjects. */
  xp: number[]
  lab: number
  /** A total that is reached takes no season at all, so its share is infinite. */
  share: number
}

const HIGH_XP = 10_000

/** How much of a task one season does, at any scores. It asks the rules, and caches their answers. */
export class WorkRate {
  private readonly ways: Activity[][]
  private readonly worlds: World[]
  /** The places of its Arts and of its Abilities among the problem's subjects. */
  private readonly arts: number[]
  private readonly abilities: number[]
  private readonly sums = new Map<string, number>()
  private readonly shares = new Map<string, number>()
  /** With these Abilities and improvements, the highest sum of Arts that is known to do nothing. */
  private readonly tooLow = new Map<string, number>()
  private readonly labs = new Map<string, World[]>()

  /** It takes the best of `worlds`. If it is `optimistic`, the laboratory is improved with the Magic Theory of the end. */
  constructor(
    private readonly problem: Problem,
    readonly task: Task,
    worlds: readonly World[],
    seasons: readonly Season[],
    private readonly optimistic: boolean,
  ) {
    const { availability, subjects } = problem
    this.ways = (task.ways ?? [])
      .filter((way) => !('store' in way) || way.store === problem.who)
      .filter((way) => seasons.some((season) => availability.allows(way, season)))
      .map((way) => problem.assisted(way, seasons))
    this.worlds = worlds.map((world) => this.withPrerequisites(world))
    const { rules } = this.world
    const placeOf = (subject: string): number =>
      subjects.indexOf(rules.procedures.abilityFor(subject, this.who(this.world)))
    this.arts = [...new Set(task.arts ? artsOf(task.arts) : [])].map(placeOf)
    this.abilities = task.abilities.map(placeOf)
  }

  shareAt(xp: readonly number[], lab: number): number {
    const scores = this.abilities.map((place) => this.scoreAt(place, xp))
    const made = this.task.inLab ? lab : 0
    const [sum, rest] = [this.artSum(xp), `${scores} ${made}`]
    if (sum <= (this.tooLow.get(rest) ?? -Infinity)) return 0
    const key = `${sum} ${rest}`
    let share = this.shares.get(key)
    if (share === undefined) {
      share = 0
      for (const world of this.improved(made, scores[0] ?? 0))
        if (share < 1) share = Math.max(share, this.shareIn(this.scored(world, xp)))
      this.shares.set(key, share)
      if (!share && !this.task.canOvershoot) this.tooLow.set(rest, sum)
    }
    return share
  }

  /** The work as it would go with these scores, and with the stores as they are in that World. */
  tried(xp: readonly number[], lab: number, vis: World): ReturnType<typeof preview> | undefined {
    const [place = 0] = this.abilities
    const [world = this.world] = this.improved(this.task.inLab ? lab : 0, this.scoreAt(place, xp))
    const stocked = { ...world, state: { ...world.state, vis: vis.state.vis } }
    const all = this.ways
      .flat()
      .flatMap((way): Activity | Activity[] =>
        'store' in way ? this.problem.stores.map((store) => ({ ...way, store })) : way,
      )
    return all
      .map((way) => preview(this.scored(stocked, xp), way))
      .sort((a, b) => a.account.warnings.length - b.account.warnings.length)[0]
  }

  /** Every target that is better than those just below it, as far as `isWithin` lets the scores rise. */
  *targets(isWithin: (xp: number[], lab: number) => boolean): Generator<Target | undefined> {
    const { start, improvements } = this.problem
    const scoreRaisers = this.scoreRaisers()
    const most = this.task.inLab ? improvements.seasons.length : 0
    const levels = scoreRaisers.map(() => 0)
    const xpAt = (): number[] => {
      const xp = [...start.xp]
      scoreRaisers.forEach((raise, at) => raise(xp, levels[at] ?? 0))
      return xp
    }
    const isBetter = (share: number, lab: number): boolean =>
      (!lab || this.shareAt(xpAt(), lab - 1) < share) &&
      levels.every((level, at) => {
        if (!level) return true
        levels[at] = level - 1
        const below = this.shareAt(xpAt(), lab)
        levels[at] = level
        return below < share
      })
    const firstOfUse = (at: number, lab: number): number => {
      if (this.task.canOvershoot) return 0
      let [low, high] = [0, 1]
      const isOfNoUse = (level: number): boolean => {
        levels[at] = level
        return isWithin(xpAt(), lab) && !this.shareAt(xpAt(), lab)
      }
      while (isOfNoUse(high - 1)) [low, high] = [high, 2 * high]
      for (high--; low < high;)
        if (isOfNoUse((low + high) >> 1)) low = ((low + high) >> 1) + 1
        else high = (low + high) >> 1
      return low
    }
    const shareAt = this.shareAt.bind(this)
    function* visit(at: number, lab: number): Generator<Target | undefined> {
      yield
      for (
        levels[at] = at + 1 < scoreRaisers.length ? 0 : firstOfUse(at, lab);
        isWithin(xpAt(), lab);
        levels[at] = (levels[at] ?? 0) + 1
      ) {
        const xp = xpAt()
        const share = shareAt(xp, lab)
        if (at + 1 < scoreRaisers.length) yield* visit(at + 1, lab)
        else yield share > 0 && isBetter(share, lab) ? { xp, lab, share } : undefined
        if (share >= 1) break
      }
      levels[at] = 0
    }
    for (let lab = 0; lab <= most; lab++) yield* visit(0, lab)
  }

  private get world(): World {
    return this.worlds[0] as World
  }

  private who(world: World): Character {
    return characterIn(world.state, this.problem.who)
  }

  private subject(place: number): string {
    return this.problem.subjects[place] ?? ''
  }

  private scoreAt(place: number, xp: readonly number[]): number {
    return scoreAt(this.world.rules, this.subject(place), xp[place] ?? 0)
  }

  private scored(world: World, xp: readonly number[], places = [...this.arts, ...this.abilities]): World {
    return withXp(
      world,
      this.problem.who,
      places.map((place) => [this.subject(place), xp[place] ?? 0]),
    )
  }

  /** What the task's Arts add to a total. Scores with the same sum do the work equally fast. */
  private artSum(xp: readonly number[]): number {
    const { arts } = this.task
    if (!arts) return 0
    const key = `${this.arts.map((place) => this.scoreAt(place, xp))}`
    const sum =
      this.sums.get(key) ??
      total('', artTerms(this.world.rules, this.who(this.scored(this.world, xp, this.arts)), arts)).value
    this.sums.set(key, sum)
    return sum
  }

  /** Functions that each raise one group of subjects by some levels. The lowest of an Art and its requisites counts, so they rise as one. */
  private scoreRaisers(): ((xp: number[], levels: number) => void)[] {
    const { rules } = this.world
    const { xp: now } = this.problem.start
    const today = this.who(this.scored(this.world, now))
    const high = now.map(() => HIGH_XP)
    const counting = this.arts.filter((place) => this.artSum(high.with(place, 0)) < this.artSum(high))
    const groups = [
      ...this.abilities.map((place) => [place]),
      ...[isTechnique, isForm].map((is) => counting.filter((place) => is(this.subject(place)))),
    ]
    return groups
      .filter((group) => group.length)
      .map((group) => {
        const inUse = group.map((place) =>
          isArt(this.subject(place)) ? scoreInUse(rules, today, this.subject(place)).value : 0,
        )
        const lowest = Math.min(...inUse)
        return (xp, levels) =>
          group.forEach((place, at) => {
            const more = lowest + levels - (inUse[at] ?? 0)
            if (more > 0) xp[place] = xpFor(rules, this.subject(place), this.scoreAt(place, now) + more)
          })
      })
  }

  /** With what must come first done, and with any work on this at its very start. */
  private withPrerequisites(given: World): World {
    const { task, problem } = this
    const [first] = task.after && !task.after.isMet(given, this.who(given)) ? (task.after.ways ?? []) : []
    const effects: Effect[] = first ? preview(given, first).effects.filter(({ op }) => op !== 'xp') : []
    const [key, project] = projectOf(task, this.who(given)) ?? []
    if (key && project)
      effects.push({
        op: 'hold',
        who: problem.who,
        put: { list: 'projects', key, value: { ...project, points: 0 } },
      })
    return supposing(given, effects)
  }

  private improved(lab: number, theory: number): World[] {
    if (!lab) return this.worlds
    const { who, improvements } = this.problem
    const used = this.optimistic ? theory : Math.min(theory, improvements.theory)
    const key = `${lab} ${used}`
    const worlds =
      this.labs.get(key) ??
      this.worlds.flatMap((world) => improved(world, who, improvements.seasons.slice(0, lab), used) ?? [])
    this.labs.set(key, worlds)
    return worlds
  }

  private shareIn(world: World): number {
    const { task, problem } = this
    if (task.isMet(world, this.who(world))) return Infinity
    let best = 0
    for (const ways of this.ways)
      for (const way of best < 1 ? ways : []) {
        problem.meter.steps++
        const tried = preview(world, way)
        if (!isSound(tried)) continue
        const after = supposing(world, tried.effects)
        const [, { points = 0, needed = 1 } = {}] = projectOf(task, this.who(after)) ?? []
        best = Math.max(best, task.isMet(after, this.who(after)) ? 1 : points / needed)
        break
      }
    return best
  }
}
