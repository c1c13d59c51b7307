import { ABILITY_NAMES, subjectNamed } from '#rules/catalogue/abilities'
import { isArt } from '#shared/arts'
import { Refusal } from '#shared/refusal'
import { parseSeason, parseSeasonName, type Season, seasonAt, type YearOpens } from '#shared/season'
import { folded } from '#shared/words'

/** The values in cells, as people type them. A value that cannot be read is refused with its cause. */

export const isBlank = (cell: string): boolean =>
  /^(?:[-–—?.]*|#?n\/?a|nan|none|null|nil|unknown|\\N)$/i.test(cell)

export const isDitto = (cell: string): boolean =>
  /^(?:ditto|do\.|id(?:em|\.)|same(?: as above)?|as above|["”“〃]|''|:::|-"-)$/i.test(cell)

export const quoted = (cell: string): string => `“${cell.length > 60 ? `${cell.slice(0, 60)}…` : cell}”`

/** The source's own words within a doubt, which the preview points to. */
export const quotedIn = (doubt: string): string | undefined => /“([^”]+?)…?”/.exec(doubt)?.[1]

const NUMBER_WORDS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  )
/** A count in digits or in a word, as part of a pattern. */
export const NUMBER = `(?:\\d{1,6}|${NUMBER_WORDS.join('|')})`

export const countIn = (text: string): number | undefined =>
  /^\d+$/.test(text) ? Number(text) : NUMBER_WORDS.indexOf(text.toLowerCase()) + 1 || undefined

/** Stands in a cell whose formula was never worked out. */
export const NO_RESULT = '#NO RESULT'

/** "+2", "10 xp", "2p", "−4", "2,5", and the accountant's "(4)". */
export const numberIn = (cell: string, what: string): number | undefined => {
  if (isBlank(cell)) return undefined
  // A formula's 3.0000000000000004 is 3.
  if (/^-?\d+[.,]\d*(?:0{9}|9{9})\d*$/.test(cell)) return Number(Number(cell.replace(',', '.')).toFixed(6))
  if (/^[+-]?\d(?:[.,]\d{1,15})?e[+-]?0?\d$/i.test(cell)) return Number(cell.replace(',', '.'))
  const text = cell.replace(/[−–—]/g, '-').replace(/^\((\d[\d.,]*)\)$|^(\d[\d.,]*)-$/, '-$1$2')
  const [, sign = '', digits] =
    /^(?:[LQ]|lvl|level|quality|c\.?|ca\.|~)? ?([+-]?) ?(\d{1,9}(?:[.,]\d{1,2})?) ?(?:xps?|exp|p|pawns?|pts?|points?|y|yrs?|years?(?: old)?)?[.?]?$/i.exec(
      text,
    ) ?? []
  if (!digits) throw new Refusal(`${what} ${quoted(cell)} is not a plain number, such as 12.`)
  return Number(sign + digits.replace(',', '.')) || 0
}

export const wholeIn = (cell: string, what: string, min: number, max: number): number | undefined => {
  const value = numberIn(cell, what)
  if (value !== undefined && (!Number.isInteger(value) || value < min || value > max))
    throw new Refusal(`${what} ${quoted(cell)} must be a whole number from ${min} to ${max}.`)
  return value
}

/** The one year in "c. 1195", "Sp 1204" or a spreadsheet's "1,181". */
export const yearIn = (text: string): number | undefined => {
  const plain = /^\d[.,]\d+e\+?0?3$/i.test(text) ? `${Math.round(Number(text.replace(',', '.')))}` : text
  const years = plain.replace(/\b(\d)[,. '’](\d{3})\b/, '$1$2').match(/(?<!\d)[1-9]\d{2,3}(?!\d)/g) ?? []
  return years.length === 1 ? Number(years[0]) : undefined
}

/** The year of the story in a title. The year in which a sheet was saved is none. */
export const storyYearIn = (text: string): number | undefined => {
  const year = yearIn(text)
  return year && year >= 700 && year < 1700 ? year : undefined
}

const SEASON_WORD = 'spring|summer|autumn|fall|winter'
const DATE = new RegExp(
  `\\b(?:(?:${SEASON_WORD}|spr?|sum?|aut?|win?)\\.?,? ?(?:of )?\\d{3,4}|\\d{3,4},? (?:${SEASON_WORD}))\\b`,
  'i',
)

/** A season that a sentence mentions: "Counted Autumn, 1226". */
export const seasonWithin = (text: string, opens: YearOpens): Season | undefined =>
  parseSeason([DATE.exec(text)?.[0] ?? ''].find(storyYearIn) ?? '', opens)

/** A season without a year takes the year given, from another column or from above. */
export const seasonIn = (cell: string, year: number | undefined, opens: YearOpens): Season => {
  const whole = parseSeason(cell.replace(/\b(\d{4})[/–-]\d{2}\b/, '$1').replace(/\bA\.D\./i, ''), opens)
  const name = parseSeasonName(cell)
  if (whole !== undefined) return whole
  if (name && year) return seasonAt(name, year, opens)
  const cause = name ? 'has no year' : 'is not a season'
  throw new Refusal(`${quoted(cell)} ${cause}. Write it as “Spring 1221”.`)
}

/** Whether the words name an Art or an Ability, as against a book or a heading. */
export const isSubject = (text: string): boolean => {
  if (text.length > 60) return false
  const subject = text.split(' ').length > 5 ? text : subjectNamed(text)
  return (
    isArt(subject) ||
    ABILITY_NAMES.includes(subject) ||
    /^(?:craft|profession|(?:area|organi[sz]ation) lore|theology|mastery|speak|scribe|(?:living|dead|native) language)\b| lore$/.test(
      folded(subject),
    )
  )
}
