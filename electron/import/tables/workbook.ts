import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate'
import Papa from 'papaparse'
import readWorkbook from 'read-excel-file/universal'
import { IMPORT_LIMITS, type SourceFile } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { checkSize, figure, MEGABYTE, refusalAt, squeezed } from '../text'

/** One sheet as the cells that would be pasted from it, a row to a line. */
export interface Worksheet {
  title: string
  text: string
}

type Zip = Extract<SourceFile, { base64: string }>

export const isZip = (source: SourceFile): source is Zip =>
  'base64' in source && source.base64.startsWith('UEsDB')

/** Small enough that no one piece can unfold far past the limit. */
const PIECE = 8192

/** The XML parts of a zip. What comes out is counted, since a zip can lie about its sizes. */
const unfolded = (name: string, bytes: Uint8Array): Map<string, Uint8Array[]> => {
  const parts = new Map<string, Uint8Array[]>()
  let size = 0
  const zip = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return
    const pieces: Uint8Array[] = []
    parts.set(file.name, pieces)
    file.ondata = (error, piece) => {
      if (error) throw error
      pieces.push(piece)
      size += piece.length
      if (size > IMPORT_LIMITS.unfoldedMegabytes * MEGABYTE)
        throw new Refusal(`${name} unfolds to more than the limit of ${IMPORT_LIMITS.unfoldedMegabytes} MB.`)
    }
    file.start()
  })
  zip.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += PIECE)
    zip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length)
  return parts
}

const EMPTY_CELL = /<(?:\w+:)?c r="[^<>]*\/>/g
const EMPTY_ROW = /<((?:\w+:)?row) r="[^<>]*(?:\/>|><\/\1>)/g
const ADDRESS = /\sr\s*=\s*["']([^"'\d]{0,99})([^"']{1,99})/g

const columnOf = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)

/** The reader fills in every cell up to the furthest, so that is held to the limits first. Mere formatting is not counted. */
const withinLimits = (name: string, xml: string): string => {
  const filled = xml.replace(EMPTY_CELL, '').replace(EMPTY_ROW, '')
  for (const [, letters = '', digits] of filled.matchAll(ADDRESS)) {
    const row = Number(digits)
    if (row > IMPORT_LIMITS.lines)
      throw new Refusal(
        `${name} is over the limit of ${figure(IMPORT_LIMITS.lines)} rows. Import it in parts.`,
      )
    if (row && columnOf(letters) > IMPORT_LIMITS.columns)
      throw refusalAt(name, row, `it is over the limit of ${IMPORT_LIMITS.columns} columns.`)
  }
  // The reader would take an error such as #REF! for an empty cell.
  return filled.replaceAll(' t="e"', ' t="str"')
}

const cellText = (cell: unknown): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : squeezed(String(cell ?? ''))

export const worksheetsOf = async ({ name, base64 }: Zip): Promise<Worksheet[]> => {
  const bytes = Buffer.from(base64, 'base64')
  checkSize(name, bytes.length, IMPORT_LIMITS.megabytes)
  try {
    const parts = unfolded(name, bytes)
    if (!parts.has('xl/workbook.xml'))
      throw new Refusal(`${name} is a zip, but no xlsx workbook. Save it as xlsx or CSV, or unpack it.`)
    const checked = [...parts].map(([path, pieces]) => {
      const xml = strFromU8(Buffer.concat(pieces))
      return [path, strToU8(xml.includes('sheetData') ? withinLimits(name, xml) : xml)]
    })
    const sheets = await readWorkbook(new Blob([zipSync(Object.fromEntries(checked), { level: 0 })]))
    const worksheets = sheets
      .map(({ sheet, data }) => ({
        title: sheet,
        text: Papa.unparse(
          data.map((row) => row.map(cellText)),
          { delimiter: '\t', newline: '\n' },
        ),
      }))
      .filter(({ text }) => text.trim())
    checkSize(
      name,
      worksheets.reduce((sum, { text }) => sum + text.length, 0),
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
