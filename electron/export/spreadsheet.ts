import Papa from 'papaparse'
import writeXlsxFile from 'write-excel-file/node'
import { type Cell, lengthOf, type Listing } from './exportable'

/** An apostrophe keeps a text from being run as a formula, and the mark at the start tells Excel that it is UTF-8. */
export const csvOf = ({ headings, rows }: Listing): string =>
  `\ufeff${Papa.unparse([headings, ...rows], { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`

const WIDEST = 60
const LONGEST_CELL = 32_767

const cellOf = (value: Cell): string | number | null =>
  typeof value === 'string' ? value.slice(0, LONGEST_CELL) || null : (value ?? null)

/** Every text is stored as a string, which no spreadsheet takes for a formula. */
export const xlsxOf = (listing: Listing): Promise<Buffer> =>
  writeXlsxFile(
    [
      listing.headings.map((value) => ({ value, fontWeight: 'bold' as const })),
      ...listing.rows.map((row) => row.map(cellOf)),
    ],
    {
      sheet: listing.title,
      stickyRowsCount: 1,
      columns: listing.headings.map((_, column) => ({
        width: Math.min(WIDEST, lengthOf(listing, column) + 2),
      })),
    },
  ).toBuffer()
