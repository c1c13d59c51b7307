import type { World } from '#rules/engine/ruleset'
import { apply, fork, nameOf } from '#rules/engine/state'
import type { Change, Difference } from '#shared/contract/mending'
import type { Dice } from '#shared/dice'
import type { Entry } from '#shared/entry'
import { formatSeason } from '#shared/season'
import { changesBetweenWorlds } from './changes'

const sentences = ({ state }: World, entry: Entry | null): string[] =>
  entry?.account.lines.map(({ who, title, details }) =>
    [who && `${nameOf(state, who)}:`, details.join(' · ') || title].filter(Boolean).join(' '),
  ) ?? []

const without = (these: readonly string[], those: readonly string[]): string[] =>
  these.filter((one) => !those.includes(one))

const warningsOf = (entry: Entry | null): string[] => entry?.account.warnings.map(({ text }) => text) ?? []

export const newWarnings = (played: Entry | null, now: Entry | null): string[] =>
  without(warningsOf(now), warningsOf(played))

const worldAfter = (world: World, { season, effects }: Entry): World => {
  const state = fork(world.state)
  apply(state, season, effects)
  return { ...world, state }
}

/** An aging roll that now has a crisis, or points to place, that it did not have. */
const needsChoices = (played: Entry | null, now: Entry | null): boolean => {
  const [was, is] = [played?.account.aging, now?.account.aging]
  return Boolean(was && is && (is.chosen.length > was.chosen.length || (is.crisis && !was.crisis)))
}

/**
 * An entry as played beside what it would be now, with only what differs. Either may be missing.
 * `world` is the one that the entry reads, and `thrown` has the dice that were typed in the review.
 * The `stored` dice have fallen already, and are not asked for.
 */
export const compare = (
  world: World,
  played: Entry | null,
  now: Entry | null,
  thrown: Dice = {},
  stored: Dice = played?.dice ?? {},
): Omit<Difference, 'key' | 'season' | 'kept'> => {
  const [was, is] = [sentences(world, played), sentences(world, now)]
  const [before, after] = [without(was, is), without(is, was)]
  const changes = played && now ? changesBetweenWorlds(worldAfter(world, played), worldAfter(world, now)) : []
  // An entry's lines tell what its people gained, but not what became of stores, books and work in hand.
  const isTold = ({ who, part }: Change): boolean =>
    before.length > 0 && after.length > 0 && who !== undefined && part !== 'projects'
  for (const change of changes.filter((one) => !isTold(one))) {
    const what = change.who ? `${change.about}, ${change.what}` : change.what
    before.push(`${what}: ${change.before}`)
    after.push(`${what}: ${change.after}`)
  }
  if (played && now && played.season !== now.season) {
    before.unshift(`In ${formatSeason(played.season, world.opens)}`)
    after.unshift(`In ${formatSeason(now.season, world.opens)}`)
  }
  if (!before.length && !after.length) {
    if (played) before.push(played.account.summary)
    if (now) after.push(played ? 'The same outcome, with other details' : now.account.summary)
  }
  const undoes = without(played?.account.news ?? [], now?.account.news ?? [])
  const warnings = newWarnings(played, now)
  const rolls =
    now?.account.rolls.filter(
      ({ purpose, faces, typed }) => faces.length && !stored[purpose] && (!typed || purpose in thrown),
    ) ?? []
  const aging = now && needsChoices(played, now) ? now : undefined
  return {
    summary: (played ?? now)?.account.summary ?? '',
    fate: !played ? 'added' : !now ? 'removed' : 'changed',
    before,
    after,
    undoes,
    warnings,
    rolls,
    ...(aging && { aging: { ...aging, name: nameOf(world.state, aging.people[0] ?? '') } }),
    grave:
      !now ||
      !!aging ||
      undoes.length + warnings.length + rolls.length > 0 ||
      changes.some((one) => one.grave),
  }
}
