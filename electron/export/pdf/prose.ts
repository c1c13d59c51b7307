import type { Content } from 'pdfmake/interfaces'
import { type Block, blocksOf } from '../prose'

const INDENT = 15
const DEEPEST = 6

const block = ({ kind, depth, marker, runs }: Block, width: number): Content => {
  const text = runs.map((run) => ({
    text: run.text,
    bold: run.bold || kind === 'heading',
    italics: run.italics || kind === 'quote',
  }))
  const indent = INDENT * (Math.min(depth, DEEPEST) + (kind === 'quote' ? 1 : 0))
  // A margin below the last line of a page would start an empty one.
  if (!marker) return { text, margin: [indent, kind === 'heading' ? 7 : 4, 0, 0] }
  return {
    columnGap: 4,
    columns: [
      { width: indent, text: marker, alignment: 'right' },
      { width: width - indent - 4, text },
    ],
  }
}

/** Notes or a story, a piece for each paragraph. */
export const prose = (markdown: string, width: number): Content[] =>
  blocksOf(markdown).map((one) => block(one, width))
