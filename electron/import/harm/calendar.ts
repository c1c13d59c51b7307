import type { Correction, HistoryReview } from '#shared/contract/imports'
import { lastSeasonOf, parseSeason, type Season, YearOpens } from '#shared/season'
import type { Datum } from '../data'
import { quoted } from '../tables/cells'
import type { Harm } from './files'

/** No hArM file says which season opens its years, or how it rounds. Both are guessed, for the GM to confirm. */

export const datedIn = (file: Datum): Datum[] => file.at('futureAdvancement', 'plan').list

/** The calendar under which more of a file's seasons follow one another. */
const calendarOf = (file: Datum): YearOpens | undefined => {
  const [spring = 0, winter = 0] = YearOpens.options.map(
    (opens) =>
      datedIn(file)
        .map((step) => parseSeason(step.at('season').text, opens))
        .filter((season, at, all) => season !== undefined && all[at - 1] === season - 1).length,
  )
  return spring === winter ? undefined : spring > winter ? 'spring' : 'winter'
}

export interface Conventions extends Omit<HistoryReview, 'type'> {
  /** The calendar of most of the files, if any shows one. */
  opens?: YearOpens
}

export const conventionsOf = (
  { characters, covenants }: Harm,
  { calendars = {}, rounding }: Correction,
  usual: YearOpens,
): Conventions => {
  const files = [...characters, ...covenants].filter((file) => datedIn(file).length)
  const most = (all: (YearOpens | undefined)[]): YearOpens | undefined => {
    const [spring, winter] = [
      all.filter((one) => one === 'spring').length,
      all.filter((one) => one === 'winter').length,
    ]
    return spring + winter ? (winter > spring ? 'winter' : 'spring') : undefined
  }
  const shown = files.map((one) =>
    Object.hasOwn(calendars, one.file) ? calendars[one.file] : calendarOf(one),
  )
  const opens = most(shown)
  // Half points were kept for as long as years opened in Winter and books were named by `usesBook`.
  const early =
    most(files.map(calendarOf)) ??
    (files.flatMap(datedIn).some((step) => step.at('usesBook').given) ? 'winter' : 'spring')
  return {
    opens,
    calendars: files.map(({ file }, at) => ({ file, opens: shown[at] ?? opens ?? usual })),
    rounding: rounding ?? (early === 'winter' ? 'halves' : 'even'),
  }
}

/** A step's season in the saga's calendar, or none for Game Start. A Winter stays between its Autumn and its Spring. */
export const seasonOf = (step: Datum, { calendars }: Conventions, saga: YearOpens): Season | undefined => {
  const date = step.at('season')
  if (/^(?:game ?)?start$/i.test(date.text)) return undefined
  const opens = calendars.find(({ file }) => file === step.file)?.opens ?? saga
  // A bare year comes after all four of its seasons.
  const season = /^\d{3,4}$/.test(date.text) ? lastSeasonOf(Number(date.text)) : parseSeason(date.text, opens)
  if (season === undefined)
    throw date.refusal(
      `${date.text ? `${quoted(date.text)} is not a season` : 'the season is missing'}. Write it as “Spring 1221”.`,
    )
  return season + Number(saga === 'winter') - Number(opens === 'winter')
}
