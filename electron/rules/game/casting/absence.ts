import type { Adjustment, Situation } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { Variant, World } from '#rules/engine/ruleset'
import { type Character, onStage } from '#rules/engine/state'
import { absencePenalty } from '#rules/game/laboratory/lab-total'
import { formatSeason, type Season, seasonsOf, yearOf } from '#shared/season'
import { type Absence, MONTH_DAYS, SEASON_DAYS } from '#shared/topics/casting'
import type { Notice } from '#shared/views/finding'
import { counted } from '#shared/words'
import type { RollContext } from './guided'

const daysIn = ({ from, days }: Absence, season: Season): number =>
  season < from ? 0 : Math.max(0, Math.min(SEASON_DAYS, days - (season - from) * SEASON_DAYS))

export const lastSeasonAway = ({ from, days }: Absence): Season => from + Math.ceil(days / SEASON_DAYS) - 1

export const awayIn = (
  who: Character | undefined,
  season: Season,
): { cause: string; days: number } | undefined => {
  if (!who?.absences.size) return undefined
  const absences = [...who.absences.values()].filter((one) => daysIn(one, season))
  const days = absences.reduce((sum, one) => sum + daysIn(one, season), 0)
  return absences[0] && { cause: absences[0].cause, days: Math.min(SEASON_DAYS, days) }
}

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

/** Study loses a third for each full month, lab work goes by days, and nobody ages who is gone all year. */
export const absenceTerms = (season: Season): Variant['adjust'] => {
  const whenAway =
    (change: (days: number) => Partial<Adjustment>) =>
    ({ who }: Situation): Partial<Adjustment>[] => {
      const away = awayIn(who, season)
      return away ? [{ label: `${away.cause}, ${counted(away.days, 'day')}`, ...change(away.days) }] : []
    }
  const byMonths = whenAway((days) => ({ times: (3 - Math.floor(days / MONTH_DAYS)) / 3, round: 'up' }))
  return {
    advancement: byMonths,
    writingPoints: byMonths,
    copyingPoints: byMonths,
    labTotal: whenAway((days) => {
      const penalty = absencePenalty(days)
      return penalty === null ? { max: 0 } : { add: -penalty }
    }),
    agingRolls: ({ who }) =>
      seasonsOf(yearOf(season)).every((one) => awayIn(who, one)?.days === SEASON_DAYS)
        ? [{ label: 'Out of the world all year', max: 0 }]
        : [],
  }
}

export const absenceNotices = ({ state, season, opens }: World): Notice[] =>
  onStage(state).flatMap((who) =>
    [...who.absences.values()]
      .filter((absence) => daysIn(absence, season) > 1)
      .map((absence) => ({
        text:
          daysIn(absence, season) === SEASON_DAYS
            ? `${who.name} is away (${absence.cause}) through ${formatSeason(lastSeasonAway(absence), opens)}, and can do no work.`
            : `${who.name} loses ${counted(daysIn(absence, season), 'day')} of this season (${absence.cause}).`,
        to: '/seasons',
      })),
  )
