import type { Content } from 'pdfmake/interfaces'
import { FORMS, shortArt, TECHNIQUES } from '#shared/arts'
import { blockTexts } from '#shared/views/sheet'
import type { PairTable, TotalGroup } from '#shared/views/sheet-totals'
import { plain } from '#shared/words'
import { groupBlock } from '#shared/views/total-blocks'
import { ledgers } from '../ledger'
import { ASIDE, COLOUR, HAIRLINE, HEADING, RULE, SMALL, SPACE } from '../styles'
import { sideBySide } from '../pieces'
import type { Section } from './section'

const grid =
  ({ title, note, totals }: PairTable) =>
  (width: number): Content => [
    { ...HEADING, text: title },
    {
      alignment: 'center',
      table: {
        widths: Array.from({ length: FORMS.length + 1 }, () => width / (FORMS.length + 1)),
        body: [
          ['', ...FORMS.map((form) => ({ ...SMALL, text: shortArt(form) }))],
          ...TECHNIQUES.map((technique, row) => [
            { ...SMALL, text: shortArt(technique), alignment: 'left' as const, marginTop: 0.8 },
            ...(totals[row] ?? []).map(({ value }) => ({ text: plain(value), bold: true })),
          ]),
        ],
      },
      layout: {
        hLineWidth: (index) => (index ? HAIRLINE : RULE),
        hLineColor: (index) => (index ? COLOUR.rule : COLOUR.accent),
        vLineWidth: () => 0,
        fillColor: (_row, _node, column) => (column % 2 ? COLOUR.wash : null),
        paddingLeft: () => 0,
        paddingRight: () => 0,
        paddingTop: () => 0,
        paddingBottom: () => 0,
      },
    },
    note ? { ...ASIDE, text: note, marginTop: 1.5 } : [],
  ]

/** Two tables abreast, with the casting scores and Lab Totals first. */
export const pairs: Section = ({ totals }, width) =>
  [
    ['casting', 'lab'],
    ['fatiguing', 'effortless'],
  ].flatMap((ids): Content[] => {
    const [left, right] = totals?.pairs.filter(({ id }) => ids.includes(id)).map(grid) ?? []
    return left
      ? [{ unbreakable: true, marginTop: SPACE, stack: [sideBySide(width, [left, right ?? (() => '')])] }]
      : []
  })

/** The columns have fixed widths, so that they line up from one group to the next. */
const groupTable = (group: TotalGroup, width: number): Content => {
  const rows = blockTexts(groupBlock(group)).map(([name = '', value = '', terms = '']) => [
    name,
    { text: value, bold: true },
    { ...ASIDE, text: terms, marginTop: 1 },
  ])
  const columns = [
    { width: 26, alignment: 'center' as const },
    { label: group.note, width: width * 0.6 },
  ]
  return ledgers([{ title: group.title, columns, rows }], width)
}

export const groups: Section = ({ totals }, width) =>
  totals?.groups.map((group) => groupTable(group, width)) ?? []

/** The rolls that go with casting, for a grimoire. */
export const rolls: Section = ({ totals }, width) =>
  totals?.groups.filter(({ id }) => id === 'rolls').map((group) => groupTable(group, width)) ?? []
