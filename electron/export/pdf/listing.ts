import type { Alignment, Content, TDocumentDefinitions } from 'pdfmake/interfaces'
import { sumOf } from '#shared/collections'
import type { Paper } from '#shared/contract/exports'
import { plain } from '#shared/words'
import type { Imprint } from '../imprint'
import { EMPTY_LIST, filledColumns, holdsNumbers, lengthOf, type Listing, type Table } from '../exportable'
import { dotted } from '../sheet-words'
import { documentOf, pageOf } from './document'
import { COLOUR, HAIRLINE, RULE, SPACE } from './styles'
import { masthead } from './pieces'

const LETTER = { plain: 4.9, bold: 5.9 }
/** A short word such as "Herbam" is wider than its count of letters says. */
const BROAD_LETTERS = 6
const PADDING = 8
/** A column of longer text than this wraps, and shares what the short ones leave. */
const SHORT = 14
const LONGEST = 44

interface NaturalWidth {
  points: number
  wraps: boolean
}

/** A long column is cut to fit nine rows in ten, so that one long cell does not cramp the rest. */
const naturalWidthOf = (listing: Table, column: number): NaturalWidth => {
  const longest = lengthOf(listing, column)
  const lengths = listing.rows.map((row) => `${row[column] ?? ''}`.length).sort((a, b) => a - b)
  const usual = Math.min(LONGEST, lengths[Math.floor(lengths.length * 0.9)] ?? 0)
  const letters = longest > SHORT ? Math.max(SHORT, usual) : longest
  const heading = (listing.headings[column] ?? '').length * LETTER.bold
  return { points: Math.max(letters * LETTER.plain + BROAD_LETTERS, heading + 2), wraps: longest > SHORT }
}

const naturalWidthsOf = (listing: Table): NaturalWidth[] =>
  listing.headings.map((_, column) => naturalWidthOf(listing, column))
const sum = (columns: readonly NaturalWidth[]): number => sumOf(columns, ({ points }) => points)

const widthsOf = (listing: Table, width: number): number[] => {
  const columns = naturalWidthsOf(listing)
  const long = columns.filter(({ wraps }) => wraps)
  const flexible = long.length ? long : columns
  const scale = (width - PADDING * columns.length - sum(columns) + sum(flexible)) / sum(flexible)
  return columns.map((column) => column.points * (flexible.includes(column) ? scale : 1))
}

export const tableOf = (listing: Table, width: number, shown?: number): Content => {
  const alignments = listing.headings.map((_, column): Alignment =>
    holdsNumbers(listing, column) ? 'right' : 'left',
  )
  return {
    table: {
      headerRows: 1,
      keepWithHeaderRows: 1,
      // A row that may not break is lost if it is taller than a page.
      dontBreakRows: listing.headings.every((_, column) => lengthOf(listing, column) < 400),
      widths: widthsOf(listing, width),
      body: [
        listing.headings.map((text, column) => ({
          text,
          bold: true,
          color: COLOUR.accent,
          alignment: alignments[column],
        })),
        ...listing.rows.slice(0, shown).map((row) =>
          row.map((cell, column) => ({
            text: typeof cell === 'number' ? plain(cell) : (cell ?? ''),
            alignment: alignments[column],
          })),
        ),
      ],
    },
    layout: {
      hLineWidth: (index) => (index === 0 ? 0 : index === 1 ? RULE : HAIRLINE),
      hLineColor: (index) => (index === 1 ? COLOUR.accent : COLOUR.rule),
      vLineWidth: () => 0,
      paddingLeft: () => 0,
      paddingRight: () => PADDING,
      paddingTop: () => 1.2,
      paddingBottom: () => 1.2,
    },
  }
}

/** A list that would wrap badly upright is laid on its side. */
export const listingDocument = (
  whole: Listing,
  date: string,
  { saga }: Imprint,
  paper: Paper,
): TDocumentDefinitions => {
  const listing = filledColumns(whole)
  const { title, summary, remarks, rows, shown } = listing
  const page = pageOf(paper, sum(naturalWidthsOf(listing)) > pageOf(paper).width ? 'landscape' : 'portrait')
  const content = [
    masthead({ title, subtitle: summary, saga, date }, page.width),
    ...remarks.map((text) => ({ text, marginTop: 3 })),
    { marginTop: SPACE, stack: [rows.length ? tableOf(listing, page.width, shown) : EMPTY_LIST] },
  ]
  return documentOf(
    title,
    [{ name: title, caption: dotted([date, saga]), content, unfinished: shown !== undefined }],
    page,
  )
}
