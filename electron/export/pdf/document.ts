import type { Content, ContentSection, PageOrientation, TDocumentDefinitions } from 'pdfmake/interfaces'
import type { Paper } from '#shared/contract/exports'
import { CREDIT } from '../imprint'
import { BODY, COLOUR, SMALL } from './styles'

const PAPERS: Record<Paper, [number, number]> = { A4: [595.28, 841.89], Letter: [612, 792] }
const MARGIN = { side: 40, top: 34, bottom: 54 }
const PAGE_NUMBER_WIDTH = 70

export interface Page {
  paper: Paper
  orientation: PageOrientation
  /** Between the margins. */
  width: number
  /** Any smaller type is raised to this. */
  smallestType?: number
}

export const pageOf = (paper: Paper, orientation: PageOrientation = 'portrait'): Page => ({
  paper,
  orientation,
  width: PAPERS[paper][orientation === 'portrait' ? 0 : 1] - 2 * MARGIN.side,
})

/** What is handed to one person: it begins on a new page and counts its own pages. */
export interface Part {
  name: string
  caption: string
  content: Content
  /** Only its beginning is set, so the count of its pages is not known. */
  unfinished?: boolean
}

const clipped = (text: string, letters: number): string =>
  [...text].length > letters ? `${[...text].slice(0, letters - 1).join('')}…` : text

const footer = ({ name, caption }: Part, place: string, { width }: Page): Content => ({
  ...SMALL,
  margin: [MARGIN.side, 0],
  stack: [
    // Lines for pencil run on to the edge of the paper, and end under this.
    {
      canvas: [{ type: 'rect', x: -1, y: -MARGIN.bottom, w: width + 2, h: MARGIN.bottom, color: 'white' }],
      relativePosition: { x: 0, y: MARGIN.bottom },
    },
    {
      marginTop: 10,
      columns: [
        {
          width: width - PAGE_NUMBER_WIDTH,
          text: [{ text: clipped(name, 50), bold: true, color: COLOUR.ink }, ` · ${clipped(caption, 70)}`],
        },
        { width: PAGE_NUMBER_WIDTH, text: place, alignment: 'right' },
      ],
    },
    { text: CREDIT, fontSize: 6, marginTop: 1 },
  ],
})

const legible = (content: Content, { smallestType = 0 }: Page): Content => {
  const raised = (node: unknown, key?: string): unknown => {
    if (key === 'fontSize') return Math.max(smallestType, Number(node))
    if (Array.isArray(node)) return node.map((one) => raised(one))
    if (node === null || typeof node !== 'object') return node
    return Object.fromEntries(Object.entries(node).map(([name, one]) => [name, raised(one, name)]))
  }
  return smallestType ? (raised(content) as Content) : content
}

export const documentOf = (title: string, parts: readonly Part[], page: Page): TDocumentDefinitions => {
  // pdfmake numbers pages through the whole file, but asks for every header before any footer.
  const owners: Part[] = []
  const section = (part: Part): ContentSection => ({
    section: legible(part.content, page),
    header: (number, pages) => {
      owners.length = pages
      owners[number - 1] = part
      return null
    },
    footer: (number) => {
      const first = owners.indexOf(part)
      const count = part.unfinished ? '' : ` of ${owners.lastIndexOf(part) - first + 1}`
      const place = `Page ${number - first}${count}`
      return legible(footer(part, place, page), page)
    },
  })
  return {
    info: { title, creator: 'Saga Keeper' },
    language: 'en-GB',
    pageSize: page.paper === 'A4' ? 'A4' : 'LETTER',
    pageOrientation: page.orientation,
    pageMargins: [MARGIN.side, MARGIN.top, MARGIN.side, MARGIN.bottom],
    defaultStyle: BODY,
    content: parts.map(section),
  }
}
