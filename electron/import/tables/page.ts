import { IMPORT_LIMITS } from '#shared/contract/imports'
import { linesIn, listsIn } from '../lists/index'
import { pageLine, type PageLine } from '../markup'
import { checkSize, type Line, refusalAt } from '../text'
import { isDitto } from './cells'
import { kindOf } from './columns'
import { aligned, delimited, mediaWiki, piped, type Row } from './grids'
import { seasonGrid } from './season-grid'
import { bandsOf, filled, headless, stockGrid, type Table, tablesIn } from './table'

/** Finds the tables and lists in a file or a page, and the lines that belong to none. */

export interface Page {
  tables: Table[]
  unread: Line[]
}

const asLine = (row: Row): Line => ({ line: row.line, text: filled(row).join(' | ') })

/** A ditto mark or a cell that spans rows repeats a text at no cost to the file. */
const checkWrittenOut = (name: string, rows: Row[]): void => {
  const above: number[] = []
  let size = 0
  for (const { cells } of rows) {
    const alone = cells.filter(Boolean).length === 1
    for (const [across, cell] of cells.entries()) {
      const length = isDitto(cell) ? (above[across] ?? 0) : cell.length
      if (cell && !alone) above[across] = length
      size += length
    }
    checkSize(`${name}, with its repeated cells written out,`, size, IMPORT_LIMITS.megabytes)
  }
}

const bandPage = (used: Row[], above: string[], guess: boolean): Page => {
  const { tables, before } = tablesIn(used, above)
  const [first] = tables
  const repeats = first && first.columns.filter(({ meaning }) => meaning === 'art').length > 1
  const loose = !first || repeats ? used : before
  const titles = loose.filter((row) => filled(row).length === 1).flatMap(filled)
  const grid = stockGrid(loose, [...above, ...titles])
  if (grid)
    return {
      tables: [grid.table, ...(repeats ? [] : tables)],
      unread: grid.rest.filter(({ line }) => line !== first?.line).map(asLine),
    }
  const guessed = guess && !first && (seasonGrid(used, above) ?? headless(used, above))
  return guessed ? { tables: [guessed], unread: [] } : { tables, unread: before.map(asLine) }
}

const gridPage = (name: string, rows: Row[], above: string[], guess: boolean): Page => {
  const wide = rows.find(({ cells }) => cells.findLastIndex(Boolean) >= IMPORT_LIMITS.columns)
  if (wide) throw refusalAt(name, wide.line, `it is over the limit of ${IMPORT_LIMITS.columns} columns.`)
  checkWrittenOut(name, rows)
  const used = rows
    .filter((row) => filled(row).length)
    .map((row) => ({ ...row, cells: row.cells.slice(0, IMPORT_LIMITS.columns) }))
  const pages = bandsOf(used).map(({ offset, rows }) => ({ offset, ...bandPage(rows, above, guess) }))
  return {
    tables: pages.flatMap(({ offset, tables }) => tables.map((table) => ({ ...table, offset }))),
    unread: pages.flatMap(({ unread }) => unread),
  }
}

const SAMPLE = 50

/** The separator is the one under which the opening lines show the most headings that we know. */
const sheetPage = (name: string, lines: Line[]): Page | undefined => {
  const opening = lines.filter(({ text }) => /[\p{L}\d]/u.test(text)).slice(0, SAMPLE)
  const known = (cells: string[]): number => kindOf(cells.slice(0, IMPORT_LIMITS.columns), '')?.known ?? 0
  const [best] = ['\t', ',', ';', '|']
    .map((mark) => ({
      mark,
      known: Math.max(
        0,
        ...opening.flatMap((line) => delimited([line], mark)).map(({ cells }) => known(cells)),
      ),
    }))
    .sort((a, b) => b.known - a.known)
  if (best?.known) return gridPage(name, delimited(lines, best.mark), [], false)
  const header = opening.find(({ text }) => known(text.trim().split(/ {2,}/)))
  return header && gridPage(name, aligned(lines, header), [], false)
}

const guessedPage = (name: string, lines: Line[], marks: string[]): Page | undefined =>
  marks
    .filter(
      (mark) =>
        lines.filter(({ text }) => text.includes(mark)).length * 2 >
        lines.filter(({ text }) => text.trim()).length,
    )
    .map((mark) => gridPage(name, delimited(lines, mark), [], true))
    .find(({ tables }) => tables.length)

const isPiped = (line?: Line): boolean => /^\s{0,9}[|^].*[|^]/.test(line?.text ?? '')
const isUnderline = (line?: Line): boolean =>
  /^[-:| ]+$/.test(line?.text ?? '') && /-\s?:?\|/.test(line?.text ?? '')

const wikiPage = (name: string, lines: Line[]): Page => {
  const page: Page = { tables: [], unread: [] }
  const loose: PageLine[] = []
  let above: string[] = []
  let title = ''
  for (let at = 0; at < lines.length;) {
    const start = at
    const line = lines[at++] as Line
    let rows: Row[]
    if (line.text.trimStart().startsWith('{|')) {
      while (at < lines.length && !lines[at]?.text.trimStart().startsWith('|}')) at++
      rows = mediaWiki(lines.slice(start + 1, at++))
    } else if (isPiped(line) || (line.text.includes('|') && isUnderline(lines[at]))) {
      while (isPiped(lines[at]) || lines[at]?.text.includes('|')) at++
      rows = piped(lines.slice(start, at))
    } else {
      const words = pageLine(line)
      loose.push(words)
      if (words.heading) above = [(title ||= words.text), words.text]
      else if (words.text) above = [...above.slice(0, 2), ...above.slice(2).slice(-2), words.text]
      continue
    }
    const { tables, unread } = gridPage(
      name,
      rows,
      above.filter((text) => text.length < 80),
      true,
    )
    page.tables.push(...tables)
    page.unread.push(...unread)
  }
  const { tables, rest } = listsIn(loose, page.tables.length ? 2 : 1)
  const read = new Set(tables.flatMap(linesIn))
  return {
    tables: [...page.tables, ...tables].sort((a, b) => a.line - b.line),
    unread: [...page.unread, ...rest.filter(({ heading, line }) => !heading && !read.has(line))]
      .sort((a, b) => a.line - b.line)
      .map(({ line, text }) => ({ line, text })),
  }
}

export const readPage = (name: string, all: Line[]): Page => {
  const lines = all.filter(({ line, text }) => line > 1 || !/^sep=.$/i.test(text))
  const isWiki = lines.some(
    (line, at) =>
      (isPiped(line) && isPiped(lines[at + 1]) && /[|^]\s{0,9}$/.test(line.text)) ||
      isUnderline(line) ||
      line.text.startsWith('{|'),
  )
  const sheet = isWiki ? undefined : (sheetPage(name, lines) ?? guessedPage(name, lines, ['\t']))
  if (sheet?.tables.length) return sheet
  const grid = isWiki ? undefined : guessedPage(name, lines, [';', ','])
  const page = wikiPage(name, lines)
  return grid && (!page.tables.length || grid.tables[0]?.kind === 'stock') ? grid : page
}
