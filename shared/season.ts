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

const LATIN_NAMES: Record<SeasonName, string> = {
  Spring: 'Ver',
  Summer: 'Aestas',
  Autumn: 'Autumnus',
  Winter: 'Hiems',
}

// prettier-ignore
const NUMERALS = Object.entries({ M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 })

export const roman = (number: number): string => {
  const [letters, worth] = NUMERALS.find(([, one]) => one <= number) ?? ['', 0]
  return worth ? letters + roman(number - worth) : ''
}

const fromRoman = (numeral: string): number => {
  const [letters, worth] = NUMERALS.find(([one]) => numeral.startsWith(one)) ?? ['', 0]
  return worth ? worth + fromRoman(numeral.slice(letters.length)) : numeral ? NaN : 0
}

/** "Ver MCCXX". */
export const latinSeason = (season: Season, opens: YearOpens): string =>
  `${LATIN_NAMES[seasonName(season, opens)]} ${roman(yearOf(season))}`

/** "The Long Peace, year 3", or nothing before the first era. */
export const eraOf = (
  year: number,
  eras: readonly { name: string; from: number }[],
  latin = false,
): string => {
  const era = eras.toSorted((a, b) => a.from - b.from).findLast(({ from }) => from <= year)
  if (!era) return ''
  const count = year - era.from + 1
  return latin ? `${era.name}, anno ${roman(count)}` : `${era.name}, year ${count}`
}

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

/** Reads a season as people type it: "Spring 1221", "1221 spring", "Sp1221", "Fall of 1221", "Ver MCCXXI". */
export const parseSeason = (text: string, opens: YearOpens): Season | undefined => {
  const parts = (folded(text).match(/\d+|\p{L}+/gu) ?? []).filter((part) => !['of', 'ad'].includes(part))
  const year = parts
    .map((part) => (/^[mdclxvi]+$/.test(part) ? `${fromRoman(part.toUpperCase())}` : part))
    .find((part) => /^[1-9]\d{2,3}$/.test(part))
  const name = parts.map(parseSeasonName).find(Boolean)
  return parts.length === 2 && year && name ? seasonAt(name, Number(year), opens) : undefined
}
