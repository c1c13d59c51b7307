import { randomUUID } from 'node:crypto'
import { plans } from '#db/schema'
import { peopleIn } from '#rules/engine/participants'
import type { World } from '#rules/engine/ruleset'
import { CORRECTIONS, type Difference, type Review, Ticks } from '#shared/contract/mending'
import { type Entry, isActivity } from '#shared/entry'
import { sameData } from '#shared/same-data'
import { firstSeasonOf, lastSeasonOf, type Season, yearOf } from '#shared/season'
import { bookingsIn } from '../bookings'
import type { Saga } from '../saga'
import { changesBetweenWorlds } from './changes'
import { compare } from './difference'
import { type Command, mend } from './mend'
import { sameEffects } from './replay'

/** Its own screen has shown each of its rows, so only what follows from them is news. */
const SHOWN_ALREADY = 'import.commit'

const entriesWith = ({ journal }: Saga, ids: readonly number[]): Entry[] =>
  journal.wholes(ids.flatMap((id) => journal.head(id) ?? []))

const latestWorld = (saga: Saga): World =>
  saga.at(Math.max(saga.info.current, saga.journal.heads.at(-1)?.season ?? 0))

/** What an entry's people already have in its place. */
const doubles = (saga: Saga, { id, season, input, people }: Entry): string[] => {
  const name = (who: string): string => saga.profile(who).name
  if (isActivity(input))
    return bookingsIn(saga, season)
      .flatMap((other) => (other.id === id ? [] : peopleIn(other.activity)))
      .filter((who) => people.includes(who))
      .map((who) => `${name(who)} already has an activity in ${saga.label(season)}.`)
  if (input.kind !== 'aging') return []
  const year = yearOf(season)
  const others = saga.journal
    .between(firstSeasonOf(year), lastSeasonOf(year))
    .filter((head) => head.kind === 'aging' && head.id !== id && head.people.includes(input.who))
  return saga.journal.wholes(others).some((other) => 'roll' in other.input && other.input.roll === input.roll)
    ? [`${name(input.who)} already has an aging roll in ${year}.`]
    : []
}

const plannedIn = ({ store }: Saga): Season[] =>
  store.some(plans, store.lastWritten(plans)).map(({ season }) => season)

/** The difference between the saga as it is and as it would be. It writes nothing. */
export const reviewOf = (saga: Saga, command: Command | null, ticks: Ticks): Review => {
  const { label, replay, ids, written, after, planned } = saga.rehearse(() => {
    const mended = mend(saga, command, ticks)
    const isShown = command?.method === SHOWN_ALREADY
    const ids = isShown ? [] : mended.written
    return {
      ...mended,
      ids,
      written: new Map(entriesWith(saga, ids).map((now) => [now.id, { now, doubled: doubles(saga, now) }])),
      after: latestWorld(saga),
      planned: isShown ? [] : plannedIn(saga),
    }
  })
  const stored = new Map(entriesWith(saga, ids).map((entry) => [entry.id, entry]))
  const filled: Season[] = []
  let [altered, asks] = [0, false]
  const own = ids.flatMap((id): Difference[] => {
    const [played = null, { now = null, doubled = [] } = {}] = [stored.get(id), written.get(id)]
    const either = now ?? played
    if (!either || sameData(played, now)) return []
    const world = played ? saga.world(saga.journal.before(played), played.season) : after
    const difference = compare(world, played, now, ticks.dice[id])
    const isPlaced = played?.season !== now?.season
    const warnings = isPlaced ? doubled : []
    // Any other new entry comes from a form that has shown its dice.
    const rolls = played || isActivity(either.input) ? difference.rolls : []
    if (now && isPlaced && isActivity(now.input)) filled.push(now.season)
    if (played && now && (isPlaced || !sameEffects(played.effects, now.effects))) altered++
    const isLost =
      played &&
      played.season < saga.info.current &&
      (!now || played.people.some((who) => !now.people.includes(who)))
    asks ||= !!isLost || !!difference.aging || warnings.length + rolls.length > 0
    warnings.push(...difference.warnings.filter((text) => !replay.warns(id, text)))
    return [{ ...difference, key: `${id}`, season: either.season, kept: false, warnings, rolls }]
  })
  const seasons = filled.length ? [...new Set([...filled, ...planned])].sort((a, b) => a - b) : []
  const warnings = command?.method === SHOWN_ALREADY ? [] : replay.warnings
  const { differences } = replay
  return {
    label,
    own: own.sort((a, b) => a.season - b.season),
    seasons,
    differences,
    warnings: warnings.map(({ season, summary, text }) => `${saga.label(season)}, ${summary}: ${text}`),
    net: changesBetweenWorlds(latestWorld(saga), after),
    needed: asks || altered > 1 || seasons.length > 1 || differences.length + warnings.length > 0,
  }
}

/** A command has been taken back, until the GM has seen what it would do. */
export class Unreviewed extends Error {
  constructor(
    readonly ticks: Ticks,
    readonly review: Review,
  ) {
    super('This changes the past, and must be reviewed first.')
  }
}

class ChangesThePast extends Error {}

/**
 * Does a command for someone who can be asked. Whichever command it is, if it turns out to write to a
 * closed season it is taken back, and done again as a mending: at once if there is nothing to review.
 */
export const actAttended = (saga: Saga, command: Command, ticked?: Ticks): unknown => {
  if (ticked) return saga.act(() => mend(saga, command, ticked))
  try {
    return saga.act(() => {
      const { current } = saga.info
      saga.journal.earliestChange = Infinity
      const done = command.work()
      if (saga.journal.earliestChange < current || CORRECTIONS.includes(command.method))
        throw new ChangesThePast()
      return done
    })
  } catch (error) {
    if (!(error instanceof ChangesThePast)) throw error
  }
  const ticks = Ticks.parse({ seed: randomUUID() })
  const review = reviewOf(saga, command, ticks)
  if (review.needed) throw new Unreviewed(ticks, review)
  return actAttended(saga, command, ticks)
}
