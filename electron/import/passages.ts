import type { Passage, Source } from '#shared/contract/imports'
import { writeUpIn } from './covenant/index'
import { type Found, NOTHING, together } from './found'
import { linesIn, listOf } from './lists/index'
import { pageLine } from './markup'
import { blockIn, findBlocks } from './statblock/blocks'
import { delimited } from './tables/grids'
import { readPage } from './tables/page'
import { filled, type Table } from './tables/table'
import type { Line } from './text'

/** A text is read as what it looks like, but for the passages of which the GM has said what they are. */

/** The title is that of a page or a sheet among several. */
type Options = Pick<Source, 'name' | 'passages' | 'neighbour'> & { title: string }

const byLooks = ({ name, title, neighbour = false }: Options, lines: Line[]): Found => {
  const writeUp = writeUpIn(name, title, lines, neighbour)
  if (writeUp) return writeUp
  const found = findBlocks(lines)
  return found
    ? { ...NOTHING, blocks: found.blocks, unread: found.before }
    : { ...NOTHING, ...readPage(name, lines) }
}

const asTable = (name: string, lines: Line[], kind: Table['kind']): Found => {
  const page = readPage(name, lines)
  if (page.tables.some((table) => !table.list))
    return { ...NOTHING, ...page, tables: page.tables.map((table) => ({ ...table, kind })) }
  const listed = listOf(kind, lines.map(pageLine))
  // With no reader for them, the lines are cut into cells, and she gives each column its meaning.
  const mark = ['\t', '|', ';'].find((one) => lines.some(({ text }) => text.includes(one))) ?? ','
  const rows = delimited(lines, mark).filter((row) => filled(row).length)
  const tables = listed.length ? listed : [{ line: rows[0]?.line ?? 1, kind, above: [], columns: [], rows }]
  const taken = new Set(tables.flatMap(linesIn))
  return { ...NOTHING, tables, unread: lines.filter(({ line, text }) => text.trim() && !taken.has(line)) }
}

const asTold = (name: string, lines: Line[], { as }: Passage): Found => {
  const words = lines.filter(({ text }) => text.trim())
  if (as === 'ignore' || !words.length) return NOTHING
  if (as === 'note' || as === 'secret')
    return { ...NOTHING, unread: words.map((line) => ({ ...line, secret: as === 'secret' })) }
  return as === 'person' ? { ...NOTHING, blocks: [blockIn(lines)] } : asTable(name, lines, as)
}

export const foundIn = (options: Options, lines: Line[]): Found => {
  const { name, passages = [] } = options
  // Of two passages that overlap, the later one has the lines.
  const owners = lines.map(({ line }) => passages.findLast(({ from, to }) => from <= line && line <= to))
  const rest = lines.map((one, at) => (owners[at] ? { ...one, text: '' } : one))
  return together([
    byLooks(options, rest),
    ...passages.map((passage) =>
      asTold(
        name,
        lines.filter((_, at) => owners[at] === passage),
        passage,
      ),
    ),
  ])
}
