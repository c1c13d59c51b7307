import type { Outcome } from '#rules/engine/outcome'
import type { Variant, World } from '#rules/engine/ruleset'
import { type Character, onStage } from '#rules/engine/state'
import { daysIn, lastSeasonAway } from '#rules/game/characters/lost-time'
import { sumOf } from '#shared/collections'
import { formatSeason, type Season, seasonsOf, yearOf } from '#shared/season'
import { type Absence, SEASON_DAYS } from '#shared/topics/casting'
import type { Notice } from '#shared/views/finding'
import { counted } from '#shared/words'
import type { RollContext } from './guided'

/** Takes someone out of the world for so many days. Less than one leaves no mark on the calendar. */
export const goAway = (
  context: RollContext,
  out: Outcome,
  who: Character,
  cause: string,
  days: number,
): void => {
  if (days < 1) return
  const absence = { cause, from: context.awayFrom, days }
  const [first, last] = [absence.from, lastSeasonAway(absence)].map((one) => formatSeason(one, context.opens))
  out.hold(who, { list: 'absences', key: `a${context.id}`, value: absence })
  out
    .line(who)
    .details.push(
      first === last ? `Away for ${counted(days, 'day')} of ${first}` : `Away from ${first} through ${last}`,
    )
}

/** Time out of the world, as against days lost to a story. */
export const absencesOf = (who?: Character): Absence[] =>
  [...(who?.absences.values() ?? [])].filter(({ story }) => !story)

/** Nobody ages who is gone all year. */
export const absenceTerms = (season: Season): Variant['adjust'] => ({
  agingRolls: ({ who }) => {
    const daysOut = (one: Season): number => sumOf(absencesOf(who), (away) => daysIn(away, one))
    return seasonsOf(yearOf(season)).every((one) => daysOut(one) >= SEASON_DAYS)
      ? [{ label: 'Out of the world all year', max: 0 }]
      : []
  },
})

export const absenceNotices = ({ state, season, opens }: World): Notice[] =>
  onStage(state).flatMap((who) =>
    absencesOf(who)
      .filter((absence) => daysIn(absence, season) > 1)
      .map((absence) => ({
        text:
          daysIn(absence, season) === SEASON_DAYS
            ? `${who.name} is away (${absence.cause}) through ${formatSeason(lastSeasonAway(absence), opens)}, and can do no work.`
            : `${who.name} loses ${counted(daysIn(absence, season), 'day')} of this season (${absence.cause}).`,
        to: '/seasons',
      })),
  )
