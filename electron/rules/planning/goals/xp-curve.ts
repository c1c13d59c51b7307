import type { Yield } from './study'

/** How fast one subject can rise, if nothing stands in the way. */

/** The seasons counted for a target that no source reaches. The shortfall is added, so that the nearest sorts first. */
export const NEVER = 1000

export const raised = (xp: number, { gain, ceiling, below }: Yield): number =>
  xp < below ? Math.min(xp + gain, ceiling) : xp

/** Leaves out those that another matches in every way. */
export const bestYields = (yields: readonly Yield[]): Yield[] =>
  yields
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain || b.ceiling - a.ceiling || b.below - a.below)
    .reduce<Yield[]>(
      (kept, one) =>
        kept.some(({ ceiling, below }) => ceiling >= one.ceiling && below >= one.below)
          ? kept
          : [...kept, one],
      [],
    )

/**
 * The most experience that can be had after 0, 1, 2 and more seasons, until `top` is reached. `singleUse` are the
 * gains that can each be had once and know no level, the greatest first. They come last, because whatever is
 * gained below a summa's level only takes from what the summa would give.
 */
export const xpCurve = (
  from: number,
  top: number,
  repeatable: readonly Yield[],
  singleUse: readonly number[],
  seasons: number,
): number[] => {
  const climb = [from]
  const curve = [from]
  for (let last = from, best = from; best < top && curve.length <= seasons;) {
    let next = last
    for (const one of repeatable) next = Math.max(next, raised(last, one))
    climb.push((last = next))
    const before = best
    for (
      let count = 0, sum = 0;
      count <= singleUse.length && count < climb.length;
      sum += singleUse[count++] ?? 0
    )
      best = Math.max(best, (climb[climb.length - 1 - count] ?? 0) + sum)
    if (best === before) break
    curve.push(best)
  }
  return curve
}

/** The seasons that it takes to reach so much experience, with the part of the last that is needed. */
export const seasonsTo = (curve: readonly number[], xp: number): number => {
  let [low, high] = [0, curve.length - 1]
  if (xp <= (curve[0] ?? 0)) return 0
  const top = curve[high] ?? 0
  if (xp > top) return NEVER + high + xp - top
  while (high - low > 1) {
    const middle = (low + high) >> 1
    if ((curve[middle] ?? 0) < xp) low = middle
    else high = middle
  }
  const under = curve[low] ?? 0
  return low + (xp - under) / ((curve[high] ?? 0) - under)
}

/** Whole seasons, with room for the error in a sum of fractions. */
export const wholeSeasons = (seasons: number): number => Math.ceil(seasons - 1e-6)
