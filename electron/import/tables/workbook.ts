import { strToU8, zipSync } from 'fflate'
import { sumOf } from '#shared/collections'
import { IMPORT_LIMITS } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { checkSize, figure, MEGABYTE, refusalAt, squeezed } from '../text'
import { NO_RESULT } from './cells'
import { columnOf, type Layout, layoutOf, tabsIn } from './sheet-xml'
import Papa from 'papaparse'
import readWorkbook from 'read-excel-file/universal'

/** One sheet as the cells that would be pasted from it, a row to a line. */
export interface Worksheet extends Partial<Layout> {
  title: string
  text: string
}

export const WORKBOOK = 'xl/workbook.xml'

const EMPTY_CELL = /<(?:\w+:)?c r="[^<>]*\/>/g
const EMPTY_ROW = /<((?:\w+:)?row) r="[^<>]*(?:\/>|><\/\1>)/g
const ROW_OR_CELL = /<(?:[^\s<>:]+:)?(row|c)(?=[\s/>])[^<]*/g
const ADDRESS = /[\s:]r\s*=\s*["']([A-Z]*)([^"']*)/g
const SHEET = /<(?:[^\s<>:]+:)?sheet\s/g
const UNWORKED =
  /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:\/>|>[^<>]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g

/** Cells that are merely formatted go. The reader would take an error such as #REF! for an empty cell. */
const valuesOnly = (xml: string): string =>
  xml
    .replace(EMPTY_CELL, '')
    .replace(EMPTY_ROW, '')
    .replaceAll(' t="e"', ' t="str"')
    .replace(UNWORKED, `<c $1 t="str"><v>${NO_RESULT}</v></c>`)

const checkCount = (name: string, count: number, limit: number, what: string): void => {
  if (count > limit) throw new Refusal(`${name} is over the limit of ${figure(limit)} ${what}`)
}

const extentOf = (name: string, xml: string): { rows: number; columns: number } => {
  let [rows, columns] = [0, 0]
  for (const [tag, element] of xml.matchAll(ROW_OR_CELL)) {
    if (element === 'row') rows++
    for (const [, letters = '', digits = ''] of tag.matchAll(ADDRESS)) {
      if (!/^\d+$/.test(digits)) throw new Error('A cell has no proper address.')
      rows = Math.max(rows, Number(digits))
      columns = Math.max(columns, columnOf(letters))
    }
    checkCount(name, rows, IMPORT_LIMITS.lines, 'rows. Import it in parts.')
    if (columns > IMPORT_LIMITS.columns)
      throw refusalAt(name, rows, `it is over the limit of ${IMPORT_LIMITS.columns} columns.`)
  }
  return { rows, columns }
}

const IN_ALL =
  'in all its sheets, counted up to the furthest value of each. Delete stray cells, or import it in parts.'

/** The reader fills in every cell up to each sheet's furthest, so those are held to the limits first. */
const withinLimits = (name: string, parts: Map<string, string>): Record<string, Uint8Array> => {
  let [rows, cells] = [0, 0]
  const checked = [...parts].map(([path, whole]) => {
    let xml = whole
    if (path === WORKBOOK)
      checkCount(name, xml.match(SHEET)?.length ?? 0, IMPORT_LIMITS.sheets, 'sheets. Import it in parts.')
    if (xml.includes('sheetData')) {
      const extent = extentOf(name, (xml = valuesOnly(xml)))
      checkCount(
        name,
        (cells += extent.rows * extent.columns),
        IMPORT_LIMITS.workbookCells,
        `cells ${IN_ALL}`,
      )
      checkCount(name, (rows += extent.rows), IMPORT_LIMITS.workbookRows, `rows ${IN_ALL}`)
    }
    return [path, strToU8(xml)]
  })
  return Object.fromEntries(checked)
}

/** A workbook stores a text once for all the cells that repeat it, so it is weighed before it is written out. */
const checkText = (name: string, sheets: unknown[][][]): void => {
  let size = 0
  for (const rows of sheets)
    for (const row of rows) {
      for (const cell of row) size += typeof cell === 'string' ? cell.length + 1 : 1
      checkCount(
        name,
        size / MEGABYTE,
        IMPORT_LIMITS.megabytes,
        'MB of text in its cells. Import it in parts.',
      )
    }
}

/** A cell that is merged downward holds for all its rows. */
const fillMerges = (name: string, rows: unknown[][], { merges }: Layout): void => {
  let filled = 0
  for (const { column, from, to } of merges) {
    const value = rows[from - 1]?.[column] ?? null
    const below = value === null ? [] : rows.slice(from, to)
    checkCount(name, (filled += below.length), IMPORT_LIMITS.workbookCells, 'merged cells.')
    for (const row of below) row[column] ??= value
  }
}

const cellText = (cell: unknown): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : squeezed(String(cell ?? ''))

/** The sheets of a workbook, given its XML parts. */
export const worksheetsOf = async (name: string, unpacked: Map<string, Buffer>): Promise<Worksheet[]> => {
  try {
    const parts = new Map([...unpacked].map(([path, bytes]) => [path, String(bytes)]))
    const limited = withinLimits(name, parts)
    const workbook = parts.get(WORKBOOK) ?? ''
    const tabs = tabsIn(workbook, parts.get('xl/_rels/workbook.xml.rels') ?? '')
    limited[WORKBOOK] = strToU8(
      tabs.reduce((xml, { tag, path }) => (path ? xml : xml.replace(tag, '')), workbook),
    )
    const read = await readWorkbook(new Blob([zipSync(limited, { level: 0 })]), { trim: false })
    const sheets = read.map(({ sheet, data }) => {
      const { tag = '', path = '' } = tabs.find(({ title }) => title === sheet) ?? {}
      const layout = layoutOf(tag, parts.get(path) ?? '', IMPORT_LIMITS.columns)
      fillMerges(name, data, layout)
      return { sheet, data, layout }
    })
    checkText(
      name,
      sheets.map(({ data }) => data),
    )
    const worksheets = sheets
      .map(({ sheet, data, layout }) => ({
        ...layout,
        title: sheet,
        text: Papa.unparse(
          data.map((row) => row.map(cellText)),
          { delimiter: '\t', newline: '\n' },
        ),
      }))
      .filter(({ text }) => text.trim())
    checkSize(
      name,
      sumOf(worksheets, ({ text }) => text.length),
      IMPORT_LIMITS.megabytes,
    )
    return worksheets
  } catch (cause) {
    if (cause instanceof Refusal) throw cause
    throw new Refusal(`${name} is a damaged workbook, or was cut short. Open it and save it again.`, {
      cause,
    })
  }
}
