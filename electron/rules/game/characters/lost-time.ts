import type { World } from '#rules/engine/ruleset'
import { apply, type Character, type State } from '#rules/engine/state'
import { sumOf } from '#shared/collections'
import type { Effect } from '#shared/effects'
import { type Input, isActivity } from '#shared/entry'
import type { Season } from '#shared/season'
import { type Absence, MONTH_DAYS, SEASON_DAYS } from '#shared/topics/casting'
import { counted } from '#shared/words'

/** Days lost to a story or to Twilight are held by the person, and whatever they do that season reads them. */

export const daysIn = ({ from, days }: Absence, season: Season): number =>
  season < from ? 0 : Math.max(0, Math.min(SEASON_DAYS, days - (season - from) * SEASON_DAYS))

export const lastSeasonAway = ({ from, days }: Absence): Season => from + Math.ceil(days / SEASON_DAYS) - 1

export const isStoryTime = (effect: Effect): boolean =>
  effect.op === 'hold' && effect.put.list === 'absences' && effect.put.value?.story !== undefined

/** A story is entered after its season's work. The days that it took are applied ahead, so that the work finds them. */
export const applyTimeLost = (
  state: State,
  entries: Iterable<{ season: Season; effects: Effect[] }>,
): void => {
  for (const { season, effects } of entries)
    if (effects.some(isStoryTime)) apply(state, season, effects.filter(isStoryTime))
}

/** Those who were away together lose the days once. */
const daysAway = (
  people: readonly (Character | undefined)[],
  season: Season,
  counts: (absence: Absence) => boolean = () => true,
): number => {
  const longest = new Map<string, number>()
  for (const who of people)
    for (const [key, absence] of who?.absences ?? [])
      if (counts(absence)) longest.set(key, Math.max(longest.get(key) ?? 0, daysIn(absence, season)))
  return Math.min(SEASON_DAYS, sumOf(longest.values()))
}

export const isAwayThroughout = (who: Character, season: Season): boolean =>
  who.absences.size > 0 && daysAway([who], season) === SEASON_DAYS

/** "35 days lost", or "In Twilight all season". A story is not named, since it may be secret. */
export const describeTimeLost = (who: Character, season: Season): string | undefined => {
  const days = Math.ceil(daysAway([who], season))
  if (!days) return undefined
  const cause = [...who.absences.values()].find((one) => !one.story && daysIn(one, season))?.cause
  if (days === SEASON_DAYS) return `${cause ? `In ${cause}` : 'Away'} all season`
  return `${counted(days, 'day')} lost${cause ? ` (${cause})` : ''}`
}

const isAssisting = (doing: Input, who: string): boolean =>
  'assistants' in doing && doing.who !== who && doing.assistants.includes(who)

/** The figure for someone's lost time that is typed on the work, in days for lab work and months for study. */
export const typedFor = (doing: Input, who: string): number | undefined => {
  if (isAssisting(doing, who)) return 'helpLost' in doing ? doing.helpLost : undefined
  return 'daysLost' in doing ? doing.daysLost : 'monthsLost' in doing ? doing.monthsLost : undefined
}

/** A story takes no time from an adventure, and none where the GM has typed a figure in its place. */
const countsAgainst =
  (doing: Input | undefined, who: string) =>
  ({ story }: Absence): boolean => {
    if (!story || !doing) return true
    if (!isActivity(doing) || doing.kind === 'adventure') return false
    return !('inPlaceOf' in doing && doing.inPlaceOf?.includes(story) && typedFor(doing, who) !== undefined)
  }

/**
 * The days that time away takes from someone's part in the work being done. A pupil also loses the days
 * that the teacher is away, and a teacher those on which there is nobody to teach.
 */
export const daysLostBy = ({ state, season, rules: { doing } }: World, who: Character): number => {
  const withOthers = (ids: readonly string[]): number =>
    daysAway([who, ...ids.map((id) => state.characters.get(id))], season, countsAgainst(doing, who.id))
  if (doing && 'pupils' in doing && doing.pupils.length)
    return doing.who === who.id
      ? Math.min(...doing.pupils.map((id) => withOthers([id])))
      : withOthers([doing.who])
  if (doing && 'partners' in doing && doing.who === who.id) return withOthers(doing.partners)
  return who.absences.size ? withOthers([]) : 0
}

/** The full months that someone's study loses, with those typed on it. */
export const monthsLostBy = (world: World, who: Character, typed = 0): number =>
  Math.min(SEASON_DAYS / MONTH_DAYS, typed + Math.floor(daysLostBy(world, who) / MONTH_DAYS))
