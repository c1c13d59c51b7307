import { Calendar, type Meeting } from '#shared/topics/stories'
import { formatSeason, type Season, seasonAt, yearOf, type YearOpens } from '#shared/season'
import type { Notice } from '#shared/views/finding'
import { counted } from '#shared/words'
import type { UndatedLists } from '#shared/lists'
import type { World } from '#rules/engine/ruleset'

/** The one key of the list `calendar`. */
export const CALENDAR = 'saga'

export const calendarIn = (undated: UndatedLists): Calendar =>
  undated('calendar').get(CALENDAR) ?? Calendar.parse({})

/** The Tribunals that meet in these seasons, both included. */
export const tribunalsBetween = (
  { tribunal, grandTribunal }: Calendar,
  opens: YearOpens,
  from: Season,
  to: Season,
): { season: Season; title: string }[] => {
  const years = Array.from({ length: yearOf(to) - yearOf(from) + 1 }, (_, place) => yearOf(from) + place)
  const meetings = ({ year, every, season }: Meeting, title: string): { season: Season; title: string }[] =>
    years
      .filter((one) => every && (one - year) % every === 0)
      .map((one) => ({ season: seasonAt(season, one, opens), title }))
  return [...meetings(tribunal, 'Tribunal'), ...meetings(grandTribunal, 'Grand Tribunal')]
    .filter(({ season }) => season >= from && season <= to)
    .sort((a, b) => a.season - b.season)
}

/** A year's warning leaves time to prepare a case. */
export const tribunalNotices = ({ state, season, opens }: World): Notice[] =>
  tribunalsBetween(calendarIn(state.undated), opens, season, season + 4).map((one) => ({
    text:
      one.season === season
        ? `The ${one.title} meets this season.`
        : `The ${one.title} meets in ${formatSeason(one.season, opens)}, ${counted(one.season - season, 'season')} from now.`,
    to: '/timeline',
  }))
