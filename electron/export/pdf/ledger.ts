import type { Alignment, Content, TableCell } from 'pdfmake/interfaces'
import { ASIDE, COLOUR, GUTTER, HAIRLINE, HEADING, RULE, SMALL, SPACE } from './styles'
import { shareOf } from './pieces'

export interface Column {
  label?: string
  width: number
  alignment?: Alignment
}

export interface Ledger {
  /** Heads the first column, which takes the width that the others leave. */
  title: string
  note?: string
  columns: readonly Column[]
  /** A row's missing cells are left blank, so that an empty row is a line for pencil. */
  rows: readonly (readonly Content[])[]
  /** The rows that open a group, under a darker line. */
  groups?: readonly number[]
}

export const PADDING = 4
const UNRULED: [boolean, boolean, boolean, boolean] = [false, false, false, false]

const leftBy = (columns: readonly Column[], width: number): number =>
  columns.reduce((left, column) => left - column.width - PADDING, width)

/** How wide one more column can be beside these. */
export const roomFor = (columns: readonly Column[], width: number): number => leftBy(columns, width) - PADDING

const headOf = ({ title, note, columns }: Ledger): TableCell[] => [
  { text: [{ ...HEADING, text: title || ' ' }, note ? { ...ASIDE, text: `   ${note}` } : ''] },
  ...columns.map(({ label = '', alignment }) => ({ ...SMALL, text: label, alignment, marginTop: 3.2 })),
]

const rowOf = ({ columns, rows }: Ledger, index: number): TableCell[] =>
  [undefined, ...columns].map((column, place) => ({
    stack: [rows[index]?.[place] ?? ' '],
    alignment: column?.alignment,
  }))

/** Ruled lists side by side, row for row. Their headings come again on each page that they reach. */
export const ledgers = (lists: readonly Ledger[], width: number, padding = 0.6): Content => {
  const across = <Item>(gutter: () => Item, of: (list: Ledger) => Item[]): Item[] =>
    lists.flatMap((list, index) => [...(index ? [gutter()] : []), ...of(list)])
  const gap = (): TableCell => ({ text: '', border: UNRULED })
  const widths = across(
    () => GUTTER,
    ({ columns }) => [
      leftBy(columns, shareOf(width, lists.length)),
      ...columns.map((column) => column.width),
    ],
  )
  const padded = across(
    () => 0,
    ({ columns }) => [0, ...columns.map(() => PADDING)],
  )
  const opensGroup = (row: number): boolean => lists.some(({ groups }) => groups?.includes(row))
  const length = Math.max(...lists.map(({ rows }) => rows.length))
  return {
    marginTop: SPACE,
    table: {
      headerRows: 1,
      keepWithHeaderRows: 1,
      dontBreakRows: true,
      widths,
      body: [
        across(gap, headOf),
        ...Array.from({ length }, (_, index) => across(gap, (list) => rowOf(list, index))),
      ],
    },
    layout: {
      hLineWidth: (index) => (index === 0 ? 0 : index === 1 ? RULE : HAIRLINE),
      hLineColor: (index) => (index === 1 || opensGroup(index - 1) ? COLOUR.accent : COLOUR.rule),
      vLineWidth: () => 0,
      paddingLeft: (index) => padded[index] ?? 0,
      paddingRight: () => 0,
      paddingTop: (index) => (index ? padding : 0),
      paddingBottom: (index) => (index ? padding : 1),
    },
  }
}
