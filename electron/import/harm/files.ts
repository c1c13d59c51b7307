import type { SourceFile } from '#shared/contract/imports'
import { DATA_FILE } from '#shared/folder-files'
import { Refusal } from '#shared/refusal'
import { listed } from '#shared/words'
import { type Datum, dataIn } from '../data'
import { quoted } from '../tables/cells'
import { delimited, type Row } from '../tables/grids'
import { baseName, linesOf, textOf } from '../text'

/** The files of a hArM saga. A character or a covenant by itself is a saga of one file. */

export interface Csv {
  file: string
  rows: Row[]
}

export interface Harm {
  file: string
  /** The saga file, if there is one. */
  saga?: Datum
  characters: Datum[]
  covenants: Datum[]
  /** Spells and books, by the path as it is written. */
  tables: Map<string, Csv>
  /** The base names of all the files that it names, in lower case. */
  named: Set<string>
}

const hasKey = (keys: string): RegExp =>
  new RegExp(`(?:^|[{,])[ \\t]{0,40}["']?(?:${keys})["']?[ \\t]{0,9}:`, 'm')
const SAGA = hasKey('characterFiles|covenantFiles')
const CHARACTER = hasKey('charID|pregameAdvancement|futureAdvancement')
const [CONCEPT, PLAN] = [hasKey('concept'), hasKey('design|plan')]

export const isHarm = (text: string): boolean =>
  SAGA.test(text) || CHARACTER.test(text) || (CONCEPT.test(text) && PLAN.test(text))

const PATH_KEYS = ['characterFiles', 'covenantFiles', 'spellFile', 'weaponFile', 'armourFile']

const bookFilesOf = (covenant: Datum): Datum[] =>
  [...covenant.at('design').list, ...covenant.at('plan').list].flatMap((step) => step.at('bookcsv').list)

const pathsIn = (data: Datum): Datum[] => [
  ...PATH_KEYS.flatMap((key) => data.at(key).list),
  ...bookFilesOf(data),
]

export const pathsNamedBy = (file: SourceFile): string[] => {
  const text = textOf(file)
  return SAGA.test(text) || /\bbookcsv\b/.test(text)
    ? pathsIn(dataIn(file.name, text)).map((path) => path.text)
    : []
}

/** Undefined for a folder that holds no hArM saga. */
export const sagaFileIn = (folder: string, files: SourceFile[]): SourceFile | undefined => {
  const sagas = files.filter(
    (file) => (DATA_FILE.test(file.name) || file.name === folder) && SAGA.test(textOf(file)),
  )
  const [saga = files.find(({ name }) => name === folder), other] = sagas
  if (other)
    throw new Refusal(
      `${folder} holds several hArM sagas: ${listed(sagas.slice(0, 5).map(({ name }) => name))}. Choose the folder of one.`,
    )
  return saga
}

const stepsOf = (path: string): string[] => path.toLowerCase().split(/[\\/]/).reverse()

/** Paths start at a folder that no file names, so the file whose own path ends most like one is meant. */
const fileAt = (path: Datum, files: SourceFile[]): SourceFile | undefined => {
  const wanted = stepsOf(path.text)
  const alike = ({ name }: SourceFile): number =>
    [...stepsOf(name), ''].findIndex((step, at) => step !== wanted[at])
  return files.filter(alike).sort((a, b) => alike(b) - alike(a) || a.name.length - b.name.length)[0]
}

const csvIn = (file: SourceFile): Csv => {
  const lines = linesOf(file.name, textOf(file))
  const count = (mark: string): number => lines.find(({ text }) => text.trim())?.text.split(mark).length ?? 0
  const [mark = ','] = [',', ';', '\t'].sort((a, b) => count(b) - count(a))
  return { file: file.name, rows: delimited(lines, mark).filter(({ cells }) => cells.some(Boolean)) }
}

export const harmIn = (main: SourceFile, files: SourceFile[]): Harm => {
  const dataOf = (file: SourceFile): Datum => dataIn(file.name, textOf(file))
  const needed = (path: Datum): SourceFile => {
    const file = fileAt(path, files)
    if (!file)
      throw path.refusal(`it names ${quoted(path.text)}, which is not with it. Import the whole folder.`)
    return file
  }
  const all = (paths: Datum): Datum[] => [...new Set(paths.list.map(needed))].map(dataOf)
  const data = dataOf(main)
  const saga = data.at('characterFiles', 'covenantFiles').given ? data : undefined
  const alone = data.at('charID', 'pregameAdvancement', 'futureAdvancement').given
  const characters = saga ? all(saga.at('characterFiles')) : alone ? [data] : []
  const covenants = saga ? all(saga.at('covenantFiles')) : alone ? [] : [data]
  const nameless = [...characters, ...covenants].find((one) => !one.at('concept.name', 'charID').text)
  if (nameless) throw nameless.refusal('a character or covenant of hArM needs a name under “concept”.')
  // Spells are known without their descriptions.
  const paths = [
    ...covenants.flatMap(bookFilesOf),
    ...data.at('spellFile').list.filter((path) => fileAt(path, files)),
  ]
  return {
    file: main.name,
    saga,
    characters,
    covenants,
    tables: new Map(
      [...new Map(paths.map((path) => [path.text, path]))].map(([key, path]) => [key, csvIn(needed(path))]),
    ),
    named: new Set([data, ...covenants].flatMap(pathsIn).map(({ text }) => baseName(text).toLowerCase())),
  }
}
