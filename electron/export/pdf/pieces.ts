import type { CanvasElement, Content, ContentCanvas } from 'pdfmake/interfaces'
import type { Figure } from '../sheet-words'
import { ASIDE, COLOUR, GUTTER, HAIRLINE, HEADING, RULE, SMALL, SPACE } from './styles'

/**
 * Every piece is given its width in points. pdfmake breaks a long word to fit a fixed width, whereas
 * a flexible column grows to hold the word and runs off the paper.
 */

const line = (width: number, y: number, lineWidth: number, lineColor: string): CanvasElement => ({
  type: 'line',
  x1: 0,
  y1: y,
  x2: width,
  y2: y,
  lineWidth,
  lineColor,
})

export const rule = (width: number, weight = RULE): ContentCanvas => ({
  canvas: [line(width, 0, weight, COLOUR.accent)],
})

const DATE_WIDTH = 150

/** The head of a first page, which is also its bookmark. */
export const masthead = (
  { title, subtitle, saga, date }: Record<'title' | 'subtitle' | 'saga' | 'date', string>,
  width: number,
): Content => [
  {
    columnGap: GUTTER,
    marginBottom: 4,
    columns: [
      {
        width: width - DATE_WIDTH - GUTTER,
        stack: [
          { ...HEADING, text: title, fontSize: title.length > 28 ? 16 : 22, lineHeight: 0.9, outline: true },
          { text: subtitle, fontSize: 9.5, italics: true },
        ],
      },
      {
        width: DATE_WIDTH,
        alignment: 'right',
        marginTop: 9,
        stack: [
          { text: date, fontSize: 11, bold: true },
          { text: saga, fontSize: 9.5, italics: true, marginTop: 3 },
        ],
      },
    ],
  },
  rule(width, 1.6),
]

/** A heading that stays on the page of the first thing under it. */
export const titled = (
  title: string,
  width: number,
  [first = '', ...rest]: Content[],
  note = '',
): Content => ({
  marginTop: SPACE,
  stack: [
    {
      unbreakable: true,
      stack: [
        {
          text: [{ ...HEADING, text: title }, note ? { ...ASIDE, text: `   ${note}` } : ''],
          marginBottom: 1.5,
        },
        { ...rule(width), marginBottom: 2 },
        first,
      ],
    },
    ...rest,
  ],
})

export const shareOf = (width: number, count: number): number => (width - GUTTER * (count - 1)) / count

export const sideBySide = (width: number, parts: readonly ((width: number) => Content)[]): Content => {
  const share = shareOf(width, parts.length)
  return { columnGap: GUTTER, columns: parts.map((part) => ({ width: share, stack: [part(share)] })) }
}

/** Numbers to be found at a glance, each in a box with its name above and a note below. */
export const figures = (
  items: readonly Figure[],
  width: number,
  fillColor?: string,
  fontSize = 14,
): Content => ({
  table: {
    dontBreakRows: true,
    widths: items.map(() => (width - HAIRLINE) / items.length - HAIRLINE),
    body: [
      items.map(({ label, value, note }) => ({
        alignment: 'center',
        fillColor,
        stack: [
          { ...SMALL, text: label },
          { text: value || ' ', fontSize, bold: true, lineHeight: 0.9 },
          ...(items.some((item) => item.note) ? [{ ...SMALL, text: note || ' ' }] : []),
        ],
      })),
    ],
  },
  layout: {
    hLineWidth: () => HAIRLINE,
    vLineWidth: () => HAIRLINE,
    hLineColor: COLOUR.rule,
    vLineColor: COLOUR.rule,
    paddingLeft: () => 0,
    paddingRight: () => 0,
  },
})

export const BAR_WIDTH = 26

export const bar = (part: number, whole: number, w = BAR_WIDTH): Content => {
  const filled = w * Math.min(1, part / whole)
  const shape = { type: 'rect', x: 0, y: 4.8, h: 3.4 } as const
  return {
    canvas: [
      { ...shape, w, lineWidth: HAIRLINE, lineColor: COLOUR.soft },
      ...(filled > 0 ? [{ ...shape, w: filled, color: COLOUR.accent }] : []),
    ],
  }
}

/** Boxes to tick. They are drawn, since the font has none, and the first so many are filled. */
export const boxes = (count: number, ticked = 0): Content => ({
  canvas: Array.from({ length: count }, (_, index) => ({
    type: 'rect',
    ...(index < ticked && { color: COLOUR.soft }),
    x: index * 11,
    y: 2,
    w: 8,
    h: 8,
    lineWidth: 0.6,
    lineColor: COLOUR.ink,
  })),
})

const PENCIL_LINE = 16

export const pencilLines = (width: number, count: number): Content => ({
  canvas: Array.from({ length: count }, (_, index) =>
    line(width, (index + 1) * PENCIL_LINE, HAIRLINE, COLOUR.rule),
  ),
})

/** Lines down to the foot of the page. Drawn upward from below it, they take no room and start no new page. */
export const pencilLinesToFoot = (width: number): Content => ({
  relativePosition: { x: 0, y: SPACE + 50 * PENCIL_LINE },
  canvas: Array.from({ length: 50 }, (_, index) => line(width, -index * PENCIL_LINE, HAIRLINE, COLOUR.rule)),
})
