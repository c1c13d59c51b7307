import { IMPORT_LIMITS, type Meaning } from '#shared/contract/imports'
import { withoutMarkup } from '../markup'
import { type Line, runOn, squeezed } from '../text'
import Papa from 'papaparse'

/** Rows of cells, out of each way of writing a table. */

export interface Row {
  line: number
  cells: string[]
  /** Why the row cannot be trusted, if it cannot. */
  fault?: string
  /** What is unsure in how its words were cut into cells. */
  doubt?: string
  /** The columns that the doubt is about. */
  about?: Meaning[]
  /** All the lines that it was read from, where it is broken over several. */
  lines?: number[]
  /** It was hidden in its workbook. */
  hidden?: boolean
}

const isRule = ({ cells }: Row): boolean =>
  cells.some((cell) => cell.includes('--')) && cells.every((cell) => /^[-:=+ ]*$/.test(cell))

/** CSV and its kin, and cells pasted from a spreadsheet. */
export const delimited = (lines: Line[], delimiter: string): Row[] => {
  const text = lines.map((one) => one.text).join('\n')
  const rows: Row[] = []
  let [at, offset] = [0, 0]
  // A lone ditto mark and a space before a quote are typed by hand, and no spreadsheet would write them.
  const edge = delimiter === '|' ? '\\|' : delimiter
  const typed = text
    .replace(new RegExp(`(?<=${edge}) (?="[^"\\n]*" ?(?:${edge}|$))`, 'gm'), '')
    .replace(/^[^"\n]*(?:"[^"\n]*)+$/gm, (line) => {
      const cells = line.split(delimiter)
      const onlyDittos = cells.every((cell) => cell === '"' || !cell.includes('"')) && cells.at(-1) !== '"'
      return onlyDittos ? line.replaceAll('"', '〃') : line
    })
  Papa.parse<string[]>(typed, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }) => {
      const raw = typed.slice(offset, meta.cursor)
      // A title that opens with a quotation is pasted as it stands.
      const literal = errors.length > 0 && delimiter === '\t'
      for (const [down, cells] of (literal
        ? raw.split('\n').map((row) => row.split('\t'))
        : [data]
      ).entries())
        rows.push({
          line: lines[at + down]?.line ?? at + 1,
          cells: cells.map((cell) => squeezed(cell).replace(/^'(?=[=+@-])|^="(.*)"$/, '$1')),
          ...(errors.length && !literal
            ? { fault: 'a quotation mark opens a cell and nothing closes it.' }
            : {}),
        })
      at += raw.split('\n').length - 1
      offset = meta.cursor
    },
  })
  return rows.filter((row) => !isRule(row))
}

/** Columns lined up with spaces under their headings. */
export const aligned = (lines: Line[], header: Line): Row[] => {
  const starts = [...header.text.matchAll(/(?<=^|^ | {2})\S/g)].map(({ index }) => index)
  return lines
    .map(({ line, text }) => {
      const cells = starts.map(() => '')
      for (const { 0: words, index } of text.matchAll(/\S+(?: \S+)*/g)) {
        const left = Math.max(
          0,
          starts.findLastIndex((start) => start <= index + 1),
        )
        const column = cells[left] && left + 1 < cells.length ? left + 1 : left
        cells[column] = `${cells[column]} ${words}`.trim()
      }
      return { line, cells }
    })
    .filter((row) => !isRule(row))
}

/** Markdown and DokuWiki, which marks a heading cell with ^. */
export const piped = (lines: Line[]): Row[] =>
  lines
    .map(({ line, text }) => {
      const cells = text
        .trim()
        .replace(/\[\[[^[\]|]{0,200}\|([^[\]]{0,200})\]\]/g, '$1')
        .split(/(?<!\\)[|^]/)
      return {
        line,
        cells: cells
          .slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1)
          .map((cell) => (cell.trim() === "''" ? '"' : withoutMarkup(cell))),
      }
    })
    .filter((row) => !isRule(row))

const span = (attributes: string, name: string): number =>
  Math.min(Number(new RegExp(`${name}span ?= ?"?(\\d+)`).exec(attributes)?.[1] ?? 1), IMPORT_LIMITS.columns)

/** The lines between "{|" and "|}". A cell that spans rows is repeated in each. */
export const mediaWiki = (lines: Line[]): Row[] => {
  const rows: Row[] = []
  const spanning: { text: string; rows: number }[] = []
  let row: Row | undefined
  const fillSpans = (cells: string[]): void => {
    for (let above; (above = spanning[cells.length])?.rows; above.rows--) cells.push(above.text)
  }
  for (const { line, text: raw } of lines) {
    const text = squeezed(raw).replace(/\[\[[^[\]|]{0,200}\|([^[\]]{0,200})\]\]/g, '$1')
    if (text.startsWith('|+')) rows.push({ line, cells: [withoutMarkup(text.slice(2))] })
    else if (text.startsWith('|-')) row = undefined
    else if (/^[|!]/.test(text)) {
      if (!row) rows.push((row = { line, cells: [] }))
      for (const cell of text.slice(1).split(/\|\||!!/, IMPORT_LIMITS.columns + 1)) {
        const [, attributes = '', words = cell] = /^([^|=]*=[^|]*)\|(.*)$/.exec(cell) ?? []
        fillSpans(row.cells)
        spanning[row.cells.length] = {
          text: withoutMarkup(words),
          rows: Math.max(0, span(attributes, 'row') - 1),
        }
        const beside = Math.min(span(attributes, 'col'), IMPORT_LIMITS.columns - row.cells.length) - 1
        row.cells.push(withoutMarkup(words), ...Array<string>(Math.max(0, beside)).fill(''))
        fillSpans(row.cells)
      }
    } else if (row?.cells.length && text) row.cells.push(runOn(row.cells.pop(), ' ', withoutMarkup(text)))
    else if (text) rows.push({ line, cells: [withoutMarkup(text)] })
  }
  return rows
}
