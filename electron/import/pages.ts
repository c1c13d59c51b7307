import { IMPORT_LIMITS, type Remark, type Source, type SourceReview } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { counted } from '#shared/words'
import { readWikiPage } from './documents/wiki'
import { fromForum } from './forum'
import { type Found, together } from './found'
import { foundIn } from './passages'
import { corrected } from './tables/corrections'
import type { Worksheet } from './tables/workbook'
import { checkSize, type Line, linesOf, refusalAt } from './text'

/** What a text, or the sheets of a workbook, were found to hold. */
export type Pages = Found & Pick<SourceReview, 'text' | 'pages'>

/** One sheet of a workbook, one page of a folder with its path, or the whole of a text. */
export type Leaf = Worksheet & { path?: string }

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
  if (hidden) return 'This is hidden in its source, so what it holds is kept from the players.'
  return some.some(Boolean)
    ? `What stands in ${some.filter(Boolean).join(' and ')} is kept from the players.`
    : ''
}

/** A stat block has no secret rows, so what is hidden of its sheet is taken out of it. */
const shownOf = (
  lines: Line[],
  { hiddenRows = [], hiddenColumns = [] }: Leaf,
): { shown: Line[]; secrets: Remark[] } => {
  const rows = new Set(hiddenRows)
  const part = (wanted: boolean): Line[] =>
    lines.map(({ line, text }) => ({
      line,
      text: text
        .split('\t')
        .filter((_, at) => (rows.has(line) || hiddenColumns.includes(at)) === wanted)
        .join('\t'),
    }))
  return {
    shown: part(false),
    secrets: part(true).flatMap((one) => (one.text.trim() ? { ...one, secret: true } : [])),
  }
}

/** What is hidden in it is marked, to come in as secret. */
const pagesOfLeaf = (
  source: Source,
  leaf: Leaf,
  several: boolean,
): Pages & { first?: Line; file?: string } => {
  const { name, neighbour, passages = [] } = source
  const { path, hiddenColumns = [] } = leaf
  const file = path ?? (several ? `${name}, sheet “${leaf.title}”` : undefined)
  checkSize(name, leaf.text.length, IMPORT_LIMITS.megabytes)
  const page = readWikiPage(fromForum(leaf.text))
  const sheet = { ...leaf, hidden: leaf.hidden || page.hidden || source.secret }
  const title = page.title ?? leaf.title
  const lines = linesOf(file ?? name, page.text)
  const read = (all: Line[]): Found =>
    foundIn(
      { name: file ?? name, title, neighbour, passages: passages.filter((passage) => passage.file === file) },
      all,
    )
  const whole = read(lines)
  const { shown, secrets } = whole.blocks.length ? shownOf(lines, leaf) : { shown: lines, secrets: [] }
  const found = secrets.length ? read(shown) : whole
  const kept = [...page.secrets, ...secrets]
  const hiddenRows = new Set(sheet.hiddenRows)
  const hidden = ({ line }: { line: number }): boolean | undefined =>
    sheet.hidden || hiddenRows.has(line) || undefined
  const inHiddenColumn = ({ line }: Remark): boolean =>
    hiddenColumns.some((at) => lines[line - 1]?.text.split('\t')[at])
  // Among several sheets, the name may say whose seasons or which books these are.
  const named = (several || page.title) && !/^sheet ?\d*$/i.test(title) ? title : undefined
  const tab = path ? undefined : named
  const stem = named ?? ((path ?? name).replace(/^.*[\\/]|\.\w{1,5}$/g, '').slice(0, 100) || 'Unnamed')
  const doubt =
    hiddenDoubt(sheet, found) || (kept.length ? 'What is hidden here is kept in notes for you alone.' : '')
  return {
    ...found,
    drafts: found.drafts.map((draftEntry) => ({ ...draftEntry, file })),
    file,
    first: lines.find(({ text }) => text.trim()),
    text: lines.map(({ text }) => text).join('\n'),
    blocks: found.blocks.map((block) => ({ ...block, file, name: block.name || stem, hidden: sheet.hidden })),
    tables: found.tables.map((table) => ({
      ...table,
      file,
      tab,
      above: [...(named ? [named] : []), ...table.above],
      hiddenColumns: hiddenColumns.map((at) => at - (table.offset ?? 0)),
      rows: table.rows.map((row) => ({ ...row, hidden: hidden(row) })),
    })),
    unread: [...found.unread, ...kept].map((line) => ({
      ...line,
      file,
      // A vault's loose pages are the GM's own.
      secret: !!path || hidden(line) || inHiddenColumn(line) || line.secret,
    })),
    doubts: [...(doubt ? [{ line: kept[0]?.line ?? 1, text: doubt }] : []), ...found.doubts].map((one) => ({
      ...one,
      file,
    })),
  }
}

export const pagesOf = (source: Source, sheets: Leaf[]): Pages => {
  const { name, corrections = {}, passages = [] } = source
  const read = sheets.map((sheet) => pagesOfLeaf(source, sheet, sheets.length > 1))
  const only = read.find(({ first }) => first)
  if (!only?.first) throw new Refusal(`${name} is empty.`)
  const found = together(read)
  const { blocks, tables, drafts } = found
  if (blocks.length > IMPORT_LIMITS.statBlocks)
    throw new Refusal(
      `${name} is over the limit of ${IMPORT_LIMITS.statBlocks} stat blocks. Import it in parts.`,
    )
  const [empty] = tables
  if (!empty && !blocks.length && !drafts.length && !passages.length)
    throw refusalAt(
      only.file ?? name,
      only.first.line,
      'this is no stat block, and no table of books, vis, people or seasons. A stat block needs a line of Characteristics, and a table a row of headings, such as “Title, Subject, Level, Quality”.',
    )
  const full = tables.filter(({ rows }) => rows.length)
  if (empty && !full.length && !blocks.length && !drafts.length)
    throw refusalAt(empty.file ?? name, empty.line, 'there are headings, but no rows under them.')
  return {
    ...found,
    text: only.file ? '' : only.text,
    pages: only.file ? read.map(({ file = '', text }) => ({ file, text })) : undefined,
    tables: full.map((table, at) => corrected(table, corrections[blocks.length + at] ?? {})),
  }
}
