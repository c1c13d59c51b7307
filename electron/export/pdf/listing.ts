import type { Alignment, Content, TDocumentDefinitions } from 'pdfmake/interfaces'
import type { Paper } from '#shared/contract/exports'
import { plain } from '#shared/words'
import type { Imprint } from '../imprint'
import { EMPTY_LIST, filledColumns, holdsNumbers, lengthOf, type Listing } from '../matter'
import { dotted } from '../sheet-words'
import { documentOf, pageOf } from './document'
import { COLOUR, HAIRLINE, RULE, SPACE } from './look'
import { masthead } from './pieces'

const LETTER = 5.1
const PADDING = 7
/** A column of longer text than this wraps, and shares what the short ones leave. */
const SHORT = 14
const LONGEST = 44

const wantedBy = (listing: Listing): number[] =>
  listing.headings.map((_, column) => Math.min(LONGEST, lengthOf(listing, column)) * LETTER + 2)

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

const widthsOf = (listing: Listing, width: number): number[] => {
  const wanted = wantedBy(listing)
  const isLong = (points: number): boolean => points > SHORT * LETTER
  const room = width - PADDING * wanted.length
  const long = sum(wanted.filter(isLong))
  if (!long) return wanted.map((points) => (points * room) / sum(wanted))
  return wanted.map((points) => (isLong(points) ? (points * (room - sum(wanted) + long)) / long : points))
}

const tableOf = (listing: Listing, width: number): Content => {
  const alignments = listing.headings.map((_, column): Alignment =>
    holdsNumbers(listing, column) ? 'right' : 'left',
  )
  return {
    marginTop: SPACE,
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
        ...listing.rows.map((row) =>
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
  const { title, summary, remarks, rows } = listing
  const page = pageOf(paper, sum(wantedBy(listing)) > pageOf(paper).width * 1.1 ? 'landscape' : 'portrait')
  const content = [
    masthead({ title, subtitle: summary, saga, date }, page.width),
    ...remarks.map((text) => ({ text, marginTop: 3 })),
    rows.length ? tableOf(listing, page.width) : { text: EMPTY_LIST, marginTop: SPACE },
  ]
  return documentOf(title, [{ name: title, caption: dotted([date, saga]), content }], page)
}
