import { IMPORT_LIMITS, type Source } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { type Block, findBlocks } from './statblock/blocks'
import { readPage } from './tables/page'
import { corrected, type Table } from './tables/table'
import { type Line, linesOf, refusalAt, textOf } from './text'

export type Contents = { json: unknown } | { text: string; blocks: Block[]; tables: Table[]; unread: Line[] }

const jsonIn = (name: string, text: string): unknown => {
  try {
    return JSON.parse(text)
  } catch (error) {
    const at = Number(/position (\d+)/.exec(String(error))?.[1] ?? text.length)
    throw refusalAt(name, text.slice(0, at).split('\n').length, 'the JSON is damaged or cut short.')
  }
}

/** A stat block without a heading takes the file's name, and namesakes are numbered. */
const named = (blocks: Block[], file: string): Block[] => {
  const stem = file.replace(/^.*[\\/]|\.\w{1,5}$/g, '').slice(0, 100) || 'Unnamed'
  const seen = new Map<string, Set<string>>()
  return blocks.map((block) => {
    const name = block.name || stem
    const figures = block.sections.flatMap(({ label, body }) => (label === 'notes' ? [] : body)).join()
    const namesakes = (seen.get(name) ?? new Set<string>()).add(figures)
    seen.set(name, namesakes)
    const place = [...namesakes].indexOf(figures)
    return { ...block, name: place ? `${name} (${place + 1})` : name }
  })
}

/** What a source holds, told by its content alone. */
export const contentsOf = (source: Source): Contents => {
  const { name, corrections = {} } = source
  const whole = textOf(source).replace(/^\ufeff/, '')
  if (/^\s*(?:\[\s*)?\{\s*["}]/.test(whole.slice(0, 1000))) return { json: jsonIn(name, whole) }
  const lines = linesOf(name, whole)
  const text = lines.map((line) => line.text).join('\n')
  const first = lines.find((line) => line.text.trim())
  if (!first) throw new Refusal(`${name} is empty.`)
  const found = findBlocks(lines)
  if (found && found.blocks.length > IMPORT_LIMITS.statBlocks)
    throw new Refusal(
      `${name} is over the limit of ${IMPORT_LIMITS.statBlocks} stat blocks. Import it in parts.`,
    )
  if (found) return { text, blocks: named(found.blocks, name), tables: [], unread: found.before }
  const { tables, unread } = readPage(name, lines)
  const [empty] = tables
  if (!empty)
    throw refusalAt(
      name,
      first.line,
      'this is no stat block, and no table of books, vis, people or seasons. A stat block needs a line of Characteristics, and a table a row of headings, such as “Title, Subject, Level, Quality”.',
    )
  const full = tables.filter(({ rows }) => rows.length)
  if (!full.length) throw refusalAt(name, empty.line, 'there are headings, but no rows under them.')
  return {
    text,
    blocks: [],
    tables: full.map((table, at) => corrected(table, corrections[at] ?? {})),
    unread,
  }
}
