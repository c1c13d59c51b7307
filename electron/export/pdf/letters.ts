/** Signs that the font lacks, as they are printed. */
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

/** Text in the letters that the font has. Any other would print as an empty box. */
export const printable = (text: string, inFont: (letter: string) => boolean): string =>
  text
    .normalize()
    .replace(/[^\n -~]/gu, (letter) => {
      if (/[\t\v\f\p{Zl}\p{Zp}]/u.test(letter)) return ' '
      if (/[\p{Cc}\p{Default_Ignorable_Code_Point}]/u.test(letter)) return ''
      if (inFont(letter)) return letter
      const plainer = letter.normalize('NFKD')
      return STAND_INS.get(letter) ?? ([...plainer].every(inFont) ? plainer : '?')
    })
    .replace(ENDLESS_WORD, '$&\u200b')
