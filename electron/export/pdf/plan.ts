import type { Content, TableCell, TDocumentDefinitions } from 'pdfmake/interfaces'
import type { Paper } from '#shared/contract/exports'
import { seasonNames } from '#shared/season'
import type { Cell, Grid, GridRow } from '#shared/views/seasons'
import { counted } from '#shared/words'
import type { Imprint } from '../imprint'
import { dotted } from '../sheet-words'
import { documentOf, pageOf } from './document'
import { ASIDE, COLOUR, HAIRLINE, HEADING, RULE, SMALL } from './styles'
import { masthead } from './pieces'

const NAME_WIDTH = 128
const PADDING = 5
const LEGEND = 'Shaded seasons have been played. Those in italics follow a routine.'

/** A line does not end between a subject and its gain. */
const besideFigures = (text: string): string => text.replace(/ (?=[+−]\d)/g, '\u00a0')

const season = (cell: Cell): TableCell => {
  if (!('title' in cell))
    return { ...SMALL, text: cell.status === 'absent' ? '—' : (cell.timeLost ?? ''), alignment: 'center' }
  return {
    fillColor: cell.status === 'entry' ? COLOUR.wash : undefined,
    stack: [
      { text: cell.title, italics: cell.status === 'routine' },
      { ...SMALL, text: besideFigures(dotted(cell.details)) },
      ...cell.warnings.map(({ text, clash }) => ({
        ...SMALL,
        color: COLOUR.accent,
        text: [{ text: clash ? 'Clash: ' : 'Warning: ', bold: true }, text],
      })),
    ],
  }
}

const person = ({ name, caption, cells }: GridRow): TableCell[] => [
  {
    stack: [
      { text: name, bold: true },
      { ...SMALL, text: caption || ' ' },
    ],
  },
  ...cells.map(season),
]

const group = (title: string, rows: GridRow[], { opens }: Imprint, width: number): Content => ({
  marginTop: 8,
  table: {
    headerRows: 1,
    keepWithHeaderRows: 1,
    dontBreakRows: true,
    widths: [
      NAME_WIDTH,
      ...seasonNames(opens).map(() => (width - NAME_WIDTH - PADDING) / 4 - 2 * PADDING - HAIRLINE),
    ],
    body: [
      [
        { ...HEADING, text: title, fontSize: 9 },
        ...seasonNames(opens).map((text) => ({ text, fontSize: 9, color: COLOUR.soft })),
      ],
      ...rows.map(person),
    ],
  },
  layout: {
    hLineWidth: (index) => (index === 0 ? 0 : index === 1 ? RULE : HAIRLINE),
    hLineColor: (index) => (index === 1 ? COLOUR.accent : COLOUR.rule),
    vLineWidth: (index) => (index % 5 ? HAIRLINE : 0),
    vLineColor: COLOUR.rule,
    paddingLeft: (index) => (index ? PADDING : 0),
    paddingRight: () => PADDING,
  },
})

export const planDocument = (grid: Grid, imprint: Imprint, paper: Paper): TDocumentDefinitions => {
  const page = pageOf(paper, 'landscape')
  const title = `Seasons of ${grid.year}`
  const subtitle = dotted([
    counted(grid.rows.length, 'person', 'people'),
    `${grid.filled} of ${grid.seasons} seasons filled`,
    grid.clashes > 0 && counted(grid.clashes, 'clash', 'clashes'),
  ])
  const groups = [...new Set(grid.rows.map((row) => row.group))].map((name) =>
    group(
      name,
      grid.rows.filter((row) => row.group === name),
      imprint,
      page.width,
    ),
  )
  const content = [
    masthead({ title, subtitle, saga: imprint.saga, date: 'The year’s plan' }, page.width),
    { ...ASIDE, text: groups.length ? LEGEND : 'Nobody is in the saga in this year.', marginTop: 3 },
    ...groups,
  ]
  return documentOf(title, [{ name: title, caption: imprint.saga, content }], page)
}
