import { fontOf } from './fonts'

/** Signs that the fonts lack, as they are printed. */
const STAND_INS = new Map(
  Object.entries({
    '→': 'to',
    '←': '<-',
    '↔': '<->',
    '⇒': '=>',
    '≥': '>=',
    '≤': '<=',
    '≈': '~',
    '≠': '=/=',
    '⚠': '!',
    '★': '*',
    '✓': '(yes)',
    '✔': '(yes)',
    '✗': '(no)',
    '☐': '[ ]',
    '☑': '[x]',
  }),
)

/** The time taken to wrap a word grows with the square of its length. No name is longer than this. */
const ENDLESS_WORD = /\S{200}(?=\S)/gu

/** Undefined for a letter that no font has, which would print as an empty box. */
const printed = (letter: string, before = ''): string | undefined => {
  if (/[\t\v\f\p{Zl}\p{Zp}]/u.test(letter)) return ' '
  // Persian parts two letters of one word with a non-joiner.
  if (letter === '\u200c' && /\p{sc=Arabic}/u.test(before)) return letter
  if (/[\p{Cc}\p{Default_Ignorable_Code_Point}]/u.test(letter)) return ''
  if (fontOf(letter)) return letter
  const plainer = letter.normalize('NFKD')
  return STAND_INS.get(letter) ?? ([...plainer].every(fontOf) ? plainer : undefined)
}

/** Text in the letters that the fonts have. A word that loses any is added to `unprintable`. */
export const printable = (text: string, unprintable: Set<string>): string =>
  text
    .normalize()
    .replace(/[^\n -~]+/g, (word) => {
      const letters = [...word].map((letter, at, all) => printed(letter, all[at - 1]))
      if (letters.includes(undefined)) unprintable.add(word.replace(/^[“‘]|[”’…]$/g, ''))
      return letters.map((letter) => letter ?? '?').join('')
    })
    .replace(ENDLESS_WORD, '$&\u200b')
