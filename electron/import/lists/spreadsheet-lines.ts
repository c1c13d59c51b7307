import { pageLine, type PageLine } from '../markup'
import { STATS } from '../tables/books'
import { delimited } from '../tables/grids'

/** A list of books that has been through a spreadsheet, written again as its owner typed it. */

const ALL_QUOTED = /^"(?:[^"]|"")*"(?:([,;])"(?:[^"]|"")*")+$/
const QUOTED_CELL = /(?<=^|[,;\t])"((?:[^"]|"")*)"(?=$|[,;\t])/g

const cellsOf = ({ line, typed }: PageLine, allQuoted: boolean): string[] => {
  const mark = ALL_QUOTED.exec(typed.trim())?.[1] ?? (allQuoted && ',')
  if (mark) return delimited([{ line, text: typed.trim() }], mark)[0]?.cells ?? []
  // Quotation marks are a title's, unless they hold figures, a space at the edge or marks of their own.
  const text = typed.replace(QUOTED_CELL, (whole, cell: string) =>
    STATS.test(cell) || /^ |[*"]/.test(cell) ? cell.replaceAll('""', '"') : whole,
  )
  // One comma at the end is a line that goes on, and more are empty cells.
  return text.replace(/(?<![,;])[,;]{2,}\s*$|^[,;]+/g, '').split('\t')
}

const lineAsTyped = (line: PageLine, allQuoted: boolean): PageLine => {
  if (line.heading || !/[\t"]|^[,;]|[,;]{2}/.test(line.typed)) return line
  const [first = '', ...others] = cellsOf(line, allQuoted)
    .map((cell) => cell.trim())
    .filter(Boolean)
  // A tab after a bullet or a punctuation mark is only a space.
  const text = others.reduce(
    (all, cell, at) =>
      all +
      ((!at && line.bullet && first.length < 5) || /[,;:]$/.test(others[at - 1] ?? first) ? ' ' : ', ') +
      cell,
    first,
  )
  return { ...pageLine({ line: line.line, text }), indented: /^"?\s/.test(line.typed) }
}

export const asTyped = (lines: PageLine[]): PageLine[] => {
  const allQuoted =
    lines.every(({ typed }) => /^(?:".*")?$/.test(typed.trim())) &&
    lines.some(({ typed }) => ALL_QUOTED.test(typed.trim()))
  return lines.map((line) => lineAsTyped(line, allQuoted))
}
