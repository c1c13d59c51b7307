import type { Content } from 'pdfmake/interfaces'
import { sumOf } from '#shared/collections'
import { type Block, blockTexts, holdsTotals } from '#shared/views/sheet'
import { ledgers, PADDING } from '../ledger'
import { ASIDE } from '../styles'
import type { Section } from './section'

const LETTER = 4.9
const NARROWEST = 22

/** A block's title stands in for its first heading. Columns share the width by the length of their text. */
export const blockTable = (block: Block, width: number): Content => {
  const texts = blockTexts(block)
  const count = Math.max(...texts.map((row) => row.length))
  const wanted = Array.from({ length: count }, (_, column) => {
    const head = column ? (block.headings?.[column]?.length ?? 0) * 0.85 : block.title.length * 1.3
    const longest = Math.max(head, ...texts.map((row) => row[column]?.length ?? 0))
    return Math.max(NARROWEST, Math.min(longest, 50) * LETTER)
  })
  const scale = (width - PADDING * count) / sumOf(wanted)
  // Lists of labels and values line up with each other, from one block to the next.
  const paired = count === 2 && !block.headings
  const columns = wanted.slice(1).map((points, index) => ({
    label: block.headings?.[index + 1],
    width: paired ? width * 0.65 : points * scale,
    alignment: block.headings && holdsTotals(block, index + 1) ? ('center' as const) : undefined,
  }))
  const rows = texts.map((row, place) =>
    row.map((text, column) => ({ text: text || ' ', bold: typeof block.rows[place]?.[column] === 'object' })),
  )
  const table = ledgers([{ title: block.title, columns, rows }], width)
  return block.note ? [table, { ...ASIDE, text: block.note, marginTop: 1.5 }] : table
}

export const blocks: Section = (sheet, width) => sheet.blocks.map((block) => blockTable(block, width))
