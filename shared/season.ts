import { z } from 'zod'
import { folded } from './words'

export const SEASON_NAMES = ['Spring', 'Summer', 'Autumn', 'Winter'] as const
export type SeasonName = (typeof SEASON_NAMES)[number]

export const YearOpens = z.enum(['spring', 'winter'])
export type YearOpens = z.infer<typeof YearOpens>

/** Four times the year, plus the season's place (0 to 3) in the saga's year. */
export const Season = z.int().min(4).max(39_999)
export type Season = number
export const Year = z.int().min(1).max(9999)

export const yearOf = (season: Season): number => Math.floor(season / 4)
export const placeInYear = (season: Season): number => season % 4
export const firstSeasonOf = (year: number): Season => year * 4
export const lastSeasonOf = (year: number): Season => year * 4 + 3
export const seasonsOf = (year: number): Season[] => [0, 1, 2, 3].map((place) => year * 4 + place)

export const seasonNames = (opens: YearOpens): readonly SeasonName[] =>
  opens === 'spring' ? SEASON_NAMES : ['Winter', 'Spring', 'Summer', 'Autumn']

export const seasonName = (season: Season, opens: YearOpens): SeasonName =>
  seasonNames(opens)[placeInYear(season)] ?? 'Spring'

export const seasonAt = (name: SeasonName, year: number, opens: YearOpens): Season =>
  year * 4 + seasonNames(opens).indexOf(name)

export const formatSeason = (season: Season, opens: YearOpens): string =>
  `${seasonName(season, opens)} ${yearOf(season)}`

const SPELLINGS: Record<SeasonName, readonly string[]> = {
  Spring: ['spring', 'ver'],
  Summer: ['summer', 'aestas'],
  Autumn: ['autumn', 'autumnus', 'fall'],
  Winter: ['winter', 'hiems'],
}

export const parseSeasonName = (word: string): SeasonName | undefined => {
  const typed = folded(word)
  if (typed.length < 2) return undefined
  return SEASON_NAMES.find((name) => SPELLINGS[name].some((spelling) => spelling.startsWith(typed)))
}

/** Reads a season as people type it: "Spring 1221", "1221 spring", "Sp1221", "Fall of 1221". */
export const parseSeason = (text: string, opens: YearOpens): Season | undefined => {
  const parts = (folded(text).match(/\d+|\p{L}+/gu) ?? []).filter((part) => !['of', 'ad'].includes(part))
  const year = parts.find((part) => /^[1-9]\d{2,3}$/.test(part))
  const name = parts.map(parseSeasonName).find(Boolean)
  return parts.length === 2 && year && name ? seasonAt(name, Number(year), opens) : undefined
}
