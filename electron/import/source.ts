import { IMPORT_LIMITS, type Source, type SourceFile } from '#shared/contract/imports'
import { type Datum, dataIn } from './data'
import { isActors } from './foundry/actors'
import { type Harm, harmIn, isHarm, sagaFileIn } from './harm/files'
import { type Pages, pagesOf } from './pages'
import { isZip, worksheetsOf } from './tables/workbook'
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
