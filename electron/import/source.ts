import { sumOf } from '#shared/collections'
import { IMPORT_LIMITS, type Source, type SourceFile } from '#shared/contract/imports'
import { folderFiles, isFolderFile, PAGE_FILE } from '#shared/folder-files'
import { Refusal } from '#shared/refusal'
import { dataIn, type Datum } from './data'
import { fromHtml, isHtml } from './documents/html'
import { type Bytes, isZip, unzipped } from './documents/zip'
import { isActors } from './foundry/actors'
import { type Harm, harmIn, isHarm, sagaFileIn } from './harm/files'
import { type Leaf, type Pages, pagesOf } from './pages'
import { WORKBOOK, worksheetsOf } from './tables/workbook'
import { baseName, checkSize, refusalAt, textOf } from './text'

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

const OUR_EXPORT = /"format"\s{0,9}:\s{0,9}"saga-keeper"/

/** A hArM file finds those that it names in its folder, or among the files given with it. */
const harmOf = (source: Source, loose: SourceFile[]): Harm | undefined => {
  if ('files' in source) {
    const size = sumOf(source.files, (file) =>
      'text' in file ? file.text.length : file.base64.length * 0.75,
    )
    checkSize(source.name, size, IMPORT_LIMITS.unfoldedMegabytes)
    const saga = sagaFileIn(source.name, source.files)
    return saga && harmIn(saga, [...source.files, ...loose])
  }
  const text = textOf(source)
  return !OUR_EXPORT.test(text) && isHarm(text) ? harmIn(source, loose) : undefined
}

const isPdf = (source: SourceFile): source is Bytes =>
  'base64' in source && source.base64.startsWith('JVBERi0')

/** A zip of files is taken for the folder that it holds. The readers of Word and PDF are large, and load when needed. */
const opened = async (source: Source): Promise<Source | Leaf[]> => {
  if ('files' in source) return source
  if (isPdf(source)) return [{ title: '', text: await (await import('./documents/pdf')).fromPdf(source) }]
  if (!isZip(source)) return source
  const { base64, ...rest } = source
  const { name } = source
  const parts = unzipped(source, (path) => /\.(?:xml|rels)$/.test(path) || isFolderFile(path))
  if (parts.has(WORKBOOK)) return worksheetsOf(name, parts)
  if (parts.has('word/document.xml'))
    return [{ title: '', text: await (await import('./documents/word')).fromWord(name, parts) }]
  const files = folderFiles(
    name,
    [...parts].map(([path, bytes]) => ({ path, size: bytes.length, bytes })),
  )
  if (!files.length)
    throw new Refusal(
      `${name} is a zip, but no xlsx workbook, Word file or folder of pages. Save it as one of those.`,
    )
  return {
    ...rest,
    files: files.map(({ path, bytes }) => ({ name: path, base64: bytes.toString('base64') })),
  }
}

const wordsOf = (name: string, text: string): string => (isHtml(text) ? fromHtml(name, text) : text)

const contentsOf = (source: Source): Contents => {
  const { name } = source
  if ('files' in source) {
    const pages = source.files
      .filter((file) => PAGE_FILE.test(file.name))
      .map((file): Leaf => ({
        path: file.name,
        title: baseName(file.name)
          .replace(/\.\w+$/, '')
          .replaceAll('_', ' '),
        text: wordsOf(file.name, textOf(file).replace(/^\ufeff/, '')),
      }))
    if (!pages.length)
      throw new Refusal(
        `${name} holds no hArM saga file, and no pages of Markdown, HTML or text. Choose other files one by one.`,
      )
    checkSize(
      `The text of ${name}`,
      sumOf(pages, ({ text }) => text.length),
      IMPORT_LIMITS.megabytes,
    )
    return pagesOf(source, pages)
  }
  const text = textOf(source).replace(/^\ufeff/, '')
  if (/^\s*(?:(?:\/[/*]|#).*[\r\n]+){0,3}(?:\[\s*)?\{\s*["}]/.test(text.slice(0, 1000))) {
    const json = jsonIn(name, text)
    return isActors(json) ? { actors: dataIn(name, text) } : { archive: json }
  }
  if (/\.ya?ml$/i.test(name))
    throw dataIn(name, text).refusal('this is YAML, but no saga, character or covenant of hArM.')
  return pagesOf(source, [{ title: '', text: wordsOf(name, text) }])
}

/** What each source holds, told by its content. */
export const readSources = async (sources: readonly Source[]): Promise<Given[]> => {
  const all: (Source | Leaf[])[] = []
  for (const source of sources) all.push(await opened(source))
  const loose = all.flatMap((one) => (Array.isArray(one) || 'files' in one ? [] : [one]))
  const harms = all.map((one) => (Array.isArray(one) ? undefined : harmOf(one, loose)))
  return sources.map((source, at) => {
    const [harm, one = source] = [harms[at], all[at]]
    const whole = harms.find(
      (other) => other && other !== harm && other.named.has(baseName(source.name).toLowerCase()),
    )
    const contents = whole
      ? { partOf: whole.file }
      : harm
        ? { harm }
        : Array.isArray(one)
          ? pagesOf(source, one)
          : contentsOf(one)
    return { source, contents }
  })
}
