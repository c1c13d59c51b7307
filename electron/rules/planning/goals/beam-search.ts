import type { World } from '#rules/engine/ruleset'
import { tidy } from '#rules/engine/state'
import type { Activity } from '#shared/activities'
import type { Effect } from '#shared/effects'
import type { Season } from '#shared/season'
import type { Estimate, EndState } from './estimate'
import type { Heuristic } from './heuristic'
import { turnOf } from './projection'
import { isReached } from './tasks'
import { isSound, pawnsSpent } from './preview'
import type { Choice, Position, Problem } from './problem'

/** Some seasons that have been played. */
interface Path {
  world: World
  position: Position
  /** One for each season, or undefined where the season was not the planner's to choose. */
  activities: (Activity | undefined)[]
  /** All that the person's own seasons have changed. Two paths with the same changes are as good as each other. */
  changes: ReadonlyMap<string, string | number>
  /** The bound's end states that could still end in time. */
  open?: EndState[][]
}

export interface BeamResult {
  /** The shortest plan that it met. */
  found?: Path['activities']
  /** The search missed no plan of fewer seasons than this. */
  exhaustiveBelow: number
  /** A season gave more than the bound allows for, so the bound proves nothing. */
  boundBroken: boolean
}

export interface BeamOptions {
  heuristic: Heuristic
  bound?: Estimate
  /** How many paths are followed at a time. */
  width: number
  /** Plans must end before this season. */
  end: Season
  /** The search gives up when the meter passes this many steps. */
  steps: number
}

/** Ranking this many choices counts as one step of the search. */
const RANKED_IN_A_STEP = 15

const withChanges = (before: Path['changes'], effects: readonly Effect[], once?: string): Path['changes'] => {
  const changes = new Map(before)
  const add = (key: string, by: number): void =>
    void changes.set(key, tidy(Number(changes.get(key) ?? 0) + by))
  if (once !== undefined) add(`read ${once}`, 1)
  for (const one of effects)
    if (one.op === 'xp') add(`xp ${one.who} ${one.subject}`, one.by)
    else if (one.op === 'vis') add(`vis ${one.store} ${one.art}`, one.by)
    else if (one.op === 'register') add(`${one.put.list} ${JSON.stringify(one.put.value)}`, 1)
    else if (one.op !== 'hold') add(JSON.stringify(one), 1)
    else if (one.put.list !== 'read')
      changes.set(`${one.who} ${one.put.list} ${one.put.key}`, JSON.stringify(one.put.value))
  return changes
}

/** Plays a season on a fork. A choice comes to nothing if it breaks a rule or a limit, or does not do what it is for. */
const extended = (problem: Problem, path: Path, choice?: Choice): Path | undefined => {
  const { availability, who, meter } = problem
  const from = path.position
  const played = availability.projection.play(path.world, choice ? [choice.activity] : [])
  meter.steps += played.entries.length + 1
  const turn = turnOf(played, who)
  const effects = turn?.effects ?? []
  const drawn = new Map(from.drawn)
  const { once } = choice?.option ?? {}
  if (choice) {
    if (!turn || (choice.activity.kind !== 'other' && !isSound(turn))) return undefined
    if (choice.option && !effects.some((one) => one.op === 'xp' && one.who === who)) return undefined
    for (const one of effects) {
      if (one.op !== 'vis') continue
      const key = `${one.store} ${one.art}`
      drawn.set(key, (drawn.get(key) ?? 0) - one.by)
      if (one.by < 0 && (drawn.get(key) ?? 0) > availability.spare(one.store, one.art, from.season))
        return undefined
    }
  }
  const spent = from.spent + (choice ? pawnsSpent(effects) : 0)
  if (spent > (availability.ambition.limits.vis ?? Infinity)) return undefined
  const position = problem.positionIn(played.next, {
    lab: from.lab + (choice?.activity.kind === 'improveLab' ? 1 : 0),
    used: once === undefined ? from.used : new Set(from.used).add(once),
    drawn,
    spent,
  })
  if (choice?.tasks?.some((task) => (position.progress[task] ?? 0) <= (from.progress[task] ?? 0)))
    return undefined
  const activities = [...path.activities, choice?.activity]
  return { world: played.next, position, activities, changes: withChanges(path.changes, effects, once) }
}

/** Whether a season gave more than was hoped for, beyond what it gives anyone who waits. */
const exceeds = (bound: Estimate, from: Season, hoped: Position, { xp, progress }: Position): boolean =>
  xp.some(
    (now, place) =>
      now >
      (hoped.xp[place] ?? 0) +
        bound.rates.passiveXp(place, from) -
        bound.rates.passiveXp(place, from + 1) +
        1e-6,
  ) ||
  progress.some(
    (done, place) => bound.workRates[place]?.task.ways && done > (hoped.progress[place] ?? 0) + 1e-6,
  )

/**
 * Plays forward a season at a time, keeping the paths that look best. A path is left out if the bound says that it
 * cannot end in time, if another has made the same changes, or for want of room. Only the last can lose a plan.
 */
export function* beamSearch(
  problem: Problem,
  { heuristic, bound, width, end, steps }: BeamOptions,
): Generator<void, BeamResult> {
  const { availability, who, requirements, meter, start } = problem
  const pass: BeamResult = { exhaustiveBelow: end - start.season + 1, boundBroken: false }
  let paths: Path[] = [
    { world: availability.at(start.season).world, position: start, activities: [], changes: new Map() },
  ]
  const inTime = (position: Position, open?: EndState[][]): EndState[][] | undefined => {
    const least = bound?.least(position, open)
    return !bound || !least ? [] : least.seasons <= bound.freeFrom(position.season) ? least.open : undefined
  }
  for (let season = start.season; season < end && paths.length; season++) {
    const length = season - start.season + 1
    const isFixed = availability.at(season).fixed
    const tries: { path: Path; choice?: Choice; rank: number; rerank?(to: Position): number }[] = []
    for (const path of paths) {
      const ranked = isFixed ? [{ rank: 0 }] : heuristic.ranked(path.position, width === 1)
      for (const one of ranked) tries.push({ path, ...one })
      meter.steps += 1 + ranked.length / RANKED_IN_A_STEP
      yield
    }
    const kept = new Map<string, { path: Path; rank: number }>()
    /** The ranks of those kept that turned out worse than the next to be tried looks. */
    let behind: number[] = []
    for (const { path, choice, rank, rerank } of tries.sort((a, b) => a.rank - b.rank)) {
      const hoped = choice && bound?.after(path.position, choice)
      if (bound) meter.steps += 1 / RANKED_IN_A_STEP
      if (choice && bound && !(hoped && inTime(hoped, path.open))) continue
      behind = behind.filter((one) => one > rank + 1e-6)
      if (kept.size - behind.length >= width || meter.steps > steps) {
        pass.exhaustiveBelow = Math.min(pass.exhaustiveBelow, length)
        break
      }
      const next = extended(problem, path, choice)
      yield
      if (!next) continue
      if (bound && hoped && exceeds(bound, season, hoped, next.position)) pass.boundBroken = true
      if (isReached(next.world, who, requirements)) return { ...pass, found: next.activities }
      const key = [...next.changes]
        .map((change) => change.join())
        .sort()
        .join()
      const open = kept.has(key) ? undefined : inTime(next.position, path.open)
      if (!open) continue
      const real = rerank?.(next.position) ?? 0
      kept.set(key, { path: { ...next, open }, rank: real })
      behind.push(real)
    }
    if (kept.size > width) pass.exhaustiveBelow = Math.min(pass.exhaustiveBelow, length + 1)
    if (meter.steps > steps) return { ...pass, exhaustiveBelow: Math.min(pass.exhaustiveBelow, length) }
    paths = [...kept.values()]
      .sort((a, b) => a.rank - b.rank)
      .slice(0, width)
      .map(({ path }) => path)
  }
  return pass
}
