import type { Book } from '#shared/book'
import { folded } from '#shared/words'
import { houseIn } from '../people'

/** The shorthand in which troupes write of books. */

const KINDS: [Book['kind'], RegExp][] = [
  ['summa', /^(?:s|su|sum|summ|summa[es]?)$/],
  ['tractatus', /^(?:t|tr|trac|tract|tracts|tractat(?:us|i|e|es|uses))$/],
  ['labText', /^(?:lt|lab|(?:lab|laboratory) ?(?:texts?|notes)|spells?|grimoires?)$/],
  ['tablet', /^(?:ct|(?:casting )?tablets?)$/],
  ['liber', /^(?:lq|lib(?:er|ri)(?: quaestionum)?)$/],
]

export const bookKindNamed = (text: string): Book['kind'] | undefined => {
  const key = folded(text)
  return KINDS.find(([, pattern]) => pattern.test(key))?.[0]
}

/** The kind that a heading gives its books: "Summae on the Arts". */
export const bookKindWithin = (text: string): Book['kind'] | undefined => {
  const kinds =
    folded(text).match(/\b(?:summa\w?|tractat\w+|lab(?:oratory)? texts?|casting tablets?)\b/g) ?? []
  return bookKindNamed(kinds.length === 1 ? kinds[0] : text.length > 3 ? text : '')
}

const LEVEL = /(?<!\p{L})(?:level|lvl|lv|L)[.:=]? ?(\d{1,3})/iu
const QUALITY = /(?<!\p{L})(?:quality|qual|Q)[.:=]? ?(\d{1,3})/iu
export const STATS = new RegExp(`${LEVEL.source}|${QUALITY.source}`, 'iu')

/** "L15Q12", "Q11/L16", "Level 5, Quality 12", or the bare "15/12". */
export const statsIn = (text: string): { level: string; quality: string } => {
  const [, level = '', quality = ''] = /^(\d{1,3}) ?\/ ?(\d{1,3})$/.exec(text) ?? []
  return { level: LEVEL.exec(text)?.[1] ?? level, quality: QUALITY.exec(text)?.[1] ?? quality }
}

const looksLikeTitle = (text = ''): boolean => /^(?:The|An?|On|De|Of|Liber)\b/.test(text)

/**
 * Whether the authors come first (0) or second (1) in pairs of a title and an author, and how many pairs show it.
 * `pairsFor` cuts the words as they would be cut with the author on that side.
 */
export const authorSide = (pairsFor: (side: number) => string[][]): { side: number; signs: number } => {
  const [first = 0, second = 0] = [0, 1].map(
    (side) =>
      pairsFor(side).filter(
        (pair) =>
          !looksLikeTitle(pair[side]) && (houseIn(pair[side] ?? '') || looksLikeTitle(pair[1 - side])),
      ).length,
  )
  return { side: Number(second > first), signs: first === second ? 0 : Math.max(first, second) }
}

/** Headings that group books without saying anything of them. */
export const isShelf = (text: string): boolean =>
  /^(?:the |hermetic |magical |mundane |arcane |academic |other )*(?:techniques?|forms?|arts?|abilit(?:y|ies)|books?|library|texts)$/.test(
    folded(text),
  )
