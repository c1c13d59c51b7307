import { unmarked } from './references'

/** Small formats that every screen and export must agree on. */

export const signed = (value: number): string => (value > 0 ? `+${value}` : plain(value))

/** A number with a true minus sign. */
export const plain = (value: number): string => (value < 0 ? `−${-value}` : `${value}`)

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${plain(count)} ${Math.abs(count) === 1 ? one : many}`

export const listed = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** A key as a label: "agingOnset" is "Aging onset". */
export const keyInWords = (key: string): string =>
  capitalised(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))

const fold = (text: string): string =>
  unmarked(text)
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replaceAll('ł', 'l')
    .replaceAll('ø', 'o')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()

/** The rules compare the same few thousand names again and again. */
const FOLDED = new Map<string, string>()
const REMEMBERED = { names: 20_000, letters: 100 }

/** A name as it is compared: no case, accents or punctuation. */
export const folded = (text: string): string => {
  if (text.length > REMEMBERED.letters) return fold(text)
  if (FOLDED.size > REMEMBERED.names) FOLDED.clear()
  let key = FOLDED.get(text)
  if (key === undefined) FOLDED.set(text, (key = fold(text)))
  return key
}

/** Whether each typed word begins some word of the text: "fl per" finds "Flamma Perennis". */
export const matches = (text: string, typed: string): boolean => {
  const haystack = ` ${folded(text)}`
  return folded(typed)
    .split(' ')
    .every((word) => haystack.includes(` ${word}`))
}

export const alphabetical: (a: string, b: string) => number = new Intl.Collator('en', { numeric: true })
  .compare
