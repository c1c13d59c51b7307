import { IMPORT_LIMITS, type Remark, type Source } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { counted } from '#shared/words'
import { fromForum } from './forum'
import { type Found, together } from './found'
import { foundIn } from './passages'
import { corrected } from './tables/corrections'
import type { Worksheet } from './tables/workbook'
import { checkSize, type Line, linesOf, refusalAt } from './text'

/** What a text, or the sheets of a workbook, were found to hold. */
export interface Pages extends Found {
  text: string
}

const hiddenDoubt = (
  { hidden, hiddenRows = [], hiddenColumns = [] }: Worksheet,
  { tables }: Found,
): string => {
  const columns = tables.flatMap(({ columns, offset = 0 }) =>
    columns.filter((_, at) => hiddenColumns.includes(at + offset)),
  )
  const rows = tables.flatMap((table) => table.rows.filter(({ line }) => hiddenRows.includes(line)))
  const some = [
    rows.length && counted(rows.length, 'hidden row'),
    columns.length && counted(columns.length, 'hidden column'),
  ]
  if (hidden) return 'This was hidden in its workbook, so what it holds is kept from the players.'
  return some.some(Boolean)
    ? `What stands in ${some.filter(Boolean).join(' and ')} is kept from the players.`
    : ''
}

/** One sheet of a workbook, or the whole of a text. What is hidden in it is marked, to come in as secret. */
const sheetOf = (
  source: Source,
  sheet: Worksheet,
  several: boolean,
): Pages & { first?: Line; file?: string } => {
  const { name, neighbour } = source
  const { title, hiddenColumns = [] } = sheet
  const file = several ? `${name}, sheet “${title}”` : undefined
  checkSize(name, sheet.text.length, IMPORT_LIMITS.megabytes)
  const lines = linesOf(file ?? name, fromForum(sheet.text))
  const found = foundIn(file ?? name, lines, several ? { neighbour } : source)
  const hiddenRows = new Set(sheet.hiddenRows)
  const hidden = ({ line }: { line: number }): boolean | undefined =>
    sheet.hidden || hiddenRows.has(line) || undefined
  const inHiddenColumn = ({ line }: Remark): boolean =>
    hiddenColumns.some((at) => lines[line - 1]?.text.split('\t')[at])
  // Among several sheets, the name may say whose seasons or which books these are.
  const tab = several && !/^sheet ?\d*$/i.test(title) ? title : undefined
  const stem = tab ?? (name.replace(/^.*[\\/]|\.\w{1,5}$/g, '').slice(0, 100) || 'Unnamed')
  const doubt = hiddenDoubt(sheet, found)
  return {
    ...found,
    deeds: found.deeds.map((deed) => ({ ...deed, file })),
    file,
    first: lines.find(({ text }) => text.trim()),
    text: lines.map(({ text }) => text).join('\n'),
    blocks: found.blocks.map((block) => ({ ...block, file, name: block.name || stem, hidden: sheet.hidden })),
    tables: found.tables.map((table) => ({
      ...{ ...table, file, tab, above: [...(tab ? [tab] : []), ...table.above] },
      hiddenColumns: hiddenColumns.map((at) => at - (table.offset ?? 0)),
      rows: table.rows.map((row) => ({ ...row, hidden: hidden(row) })),
    })),
    unread: found.unread.map((line) => ({
      ...line,
      file,
      secret: hidden(line) || inHiddenColumn(line) || line.secret,
    })),
    doubts: [...(doubt ? [{ line: 1, text: doubt }] : []), ...found.doubts].map((one) => ({ ...one, file })),
  }
}

export const pagesOf = (source: Source, sheets: Worksheet[]): Pages => {
  const { name, corrections = {}, passages = [] } = source
  const read = sheets.map((sheet) =>
    sheetOf(source, { ...sheet, hidden: sheet.hidden || source.secret }, sheets.length > 1),
  )
  const [only, second] = read
  if (!only?.first) throw new Refusal(`${name} is empty.`)
  const found = together(read)
  const { blocks, tables, deeds } = found
  if (blocks.length > IMPORT_LIMITS.statBlocks)
    throw new Refusal(
      `${name} is over the limit of ${IMPORT_LIMITS.statBlocks} stat blocks. Import it in parts.`,
    )
  const [empty] = tables
  if (!empty && !blocks.length && !deeds.length && !passages.length)
    throw refusalAt(
      only.file ?? name,
      only.first.line,
      'this is no stat block, and no table of books, vis, people or seasons. A stat block needs a line of Characteristics, and a table a row of headings, such as “Title, Subject, Level, Quality”.',
    )
  const full = tables.filter(({ rows }) => rows.length)
  if (empty && !full.length && !blocks.length && !deeds.length)
    throw refusalAt(empty.file ?? name, empty.line, 'there are headings, but no rows under them.')
  return {
    ...found,
    text: second ? '' : only.text,
    tables: full.map((table, at) => corrected(table, corrections[blocks.length + at] ?? {})),
  }
}
