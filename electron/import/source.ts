import { IMPORT_LIMITS, type Source, type SourceFile, type SourceReview } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { type Datum, dataIn } from './data'
import { isActors } from './foundry/actors'
import { type Harm, harmIn, isHarm, sagaFileIn } from './harm/files'
import { type Block, findBlocks } from './statblock/blocks'
import { readPage } from './tables/page'
import { corrected, type Table } from './tables/table'
import { isZip, type Worksheet, worksheetsOf } from './tables/workbook'
import { baseName, checkSize, linesOf, refusalAt, textOf } from './text'

export interface Pages {
  text: string
  blocks: Block[]
  tables: Table[]
  unread: SourceReview['unread']
}

type Contents = Pages | { archive: unknown } | { actors: Datum } | { harm: Harm } | { partOf: string }

export interface Given {
  source: Source
  contents: Contents
}

const jsonIn = (name: string, text: string): unknown => {
  try {
    return JSON.parse(text)
  } catch (error) {
    if (/^\s*[/#]/.test(text)) throw refusalAt(name, 1, 'JSON cannot have a comment. Take it out.')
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

const pagesOf = ({ name, corrections = {} }: Source, sheets: Worksheet[]): Pages => {
  const read = sheets.map(({ title, text }) => {
    const file = sheets.length > 1 ? `${name}, sheet “${title}”` : undefined
    return { title, file, lines: linesOf(file ?? name, text) }
  })
  const [only, second] = read
  const first = only?.lines.find((line) => line.text.trim())
  if (!only || !first) throw new Refusal(`${name} is empty.`)
  const text = second ? '' : only.lines.map((line) => line.text).join('\n')
  const found = second ? undefined : findBlocks(only.lines)
  if (found && found.blocks.length > IMPORT_LIMITS.statBlocks)
    throw new Refusal(
      `${name} is over the limit of ${IMPORT_LIMITS.statBlocks} stat blocks. Import it in parts.`,
    )
  if (found) return { text, blocks: named(found.blocks, name), tables: [], unread: found.before }
  const pages = read.map(({ title, file, lines }) => {
    const { tables, unread } = readPage(file ?? name, lines)
    // Among several sheets, the name may say whose seasons or which books these are.
    const above = second && !/^sheet ?\d*$/i.test(title) ? [title] : []
    return {
      tables: tables.map((table) => ({ ...table, file, above: [...above, ...table.above] })),
      unread: unread.map((line) => ({ ...line, file })),
    }
  })
  const tables = pages.flatMap((page) => page.tables)
  const [empty] = tables
  if (!empty)
    throw refusalAt(
      only.file ?? name,
      first.line,
      'this is no stat block, and no table of books, vis, people or seasons. A stat block needs a line of Characteristics, and a table a row of headings, such as “Title, Subject, Level, Quality”.',
    )
  const full = tables.filter(({ rows }) => rows.length)
  if (!full.length)
    throw refusalAt(empty.file ?? name, empty.line, 'there are headings, but no rows under them.')
  return {
    text,
    blocks: [],
    tables: full.map((table, at) => corrected(table, corrections[at] ?? {})),
    unread: pages.flatMap((page) => page.unread),
  }
}

const OUR_EXPORT = /"format"\s{0,9}:\s{0,9}"saga-keeper"/

/** A hArM file finds those that it names in its folder, or among the files given with it. */
const harmOf = (source: Source, loose: SourceFile[]): Harm | undefined => {
  if ('files' in source) {
    const size = source.files.reduce(
      (sum, file) => sum + ('text' in file ? file.text.length : file.base64.length * 0.75),
      0,
    )
    checkSize(source.name, size, IMPORT_LIMITS.unfoldedMegabytes)
    return harmIn(sagaFileIn(source.name, source.files), [...source.files, ...loose])
  }
  const text = isZip(source) ? '' : textOf(source)
  return !OUR_EXPORT.test(text) && isHarm(text) ? harmIn(source, loose) : undefined
}

const contentsOf = async (source: SourceFile): Promise<Contents> => {
  const { name } = source
  if (isZip(source)) return pagesOf(source, await worksheetsOf(source))
  const text = textOf(source).replace(/^\ufeff/, '')
  if (/^\s*(?:(?:\/[/*]|#).*[\r\n]+){0,3}(?:\[\s*)?\{\s*["}]/.test(text.slice(0, 1000))) {
    const json = jsonIn(name, text)
    return isActors(json) ? { actors: dataIn(name, text) } : { archive: json }
  }
  if (/\.ya?ml$/i.test(name))
    throw dataIn(name, text).refusal('this is YAML, but no saga, character or covenant of hArM.')
  return pagesOf(source, [{ title: '', text }])
}

/** What each source holds, told by its content. */
export const readSources = async (sources: readonly Source[]): Promise<Given[]> => {
  const loose = sources.flatMap((source) => ('files' in source ? [] : [source]))
  const harms = sources.map((source) => harmOf(source, loose))
  const given: Given[] = []
  for (const [at, source] of sources.entries()) {
    const harm = harms[at]
    const whole = harms.find(
      (other) => other && other !== harm && other.named.has(baseName(source.name).toLowerCase()),
    )
    const contents = whole ? { partOf: whole.file } : harm ? { harm } : await contentsOf(source as SourceFile)
    given.push({ source, contents })
  }
  return given
}
