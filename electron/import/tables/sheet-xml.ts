import { decodeXML } from 'entities/decode'
import { posix } from 'node:path'

/** What a workbook's XML says of its layout, which the reader of its values passes over. */

export interface Layout {
  hidden: boolean
  /** Rows count from 1 and columns from 0. */
  hiddenRows: number[]
  hiddenColumns: number[]
  /** Cells that are merged downward. */
  merges: { column: number; from: number; to: number }[]
}

const tagsIn = (xml: string, name: string): string[] =>
  xml.match(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*>`, 'g')) ?? []

const attribute = (tag: string, name: string): string =>
  decodeXML(new RegExp(`[\\s:]${name}\\s*=\\s*(["'])(.*?)\\1`).exec(tag)?.[2] ?? '')

const isHidden = (tag: string): boolean => /^(?:1|true)$/.test(attribute(tag, 'hidden'))

export const columnOf = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)

/** Each tab with the path of its part. A tab that is no worksheet, such as a chart's, has none. */
export const tabsIn = (
  workbook: string,
  relations: string,
): { tag: string; title: string; path?: string }[] => {
  const paths = new Map(
    tagsIn(relations, 'Relationship')
      .filter((tag) => attribute(tag, 'Type').endsWith('/worksheet'))
      .map((tag) => [attribute(tag, 'Id'), posix.resolve('/xl', attribute(tag, 'Target')).slice(1)]),
  )
  return tagsIn(workbook, 'sheet').map((tag) => ({
    tag,
    title: attribute(tag, 'name'),
    path: paths.get(attribute(tag, 'id')),
  }))
}

export const layoutOf = (tab: string, xml: string, columns: number): Layout => {
  const spans = tagsIn(xml, 'col')
    .filter(isHidden)
    .slice(0, columns)
    .map((tag) => [Number(attribute(tag, 'min')), Number(attribute(tag, 'max'))] as const)
  return {
    hidden: /hidden/i.test(attribute(tab, 'state')),
    hiddenRows: tagsIn(xml, 'row').flatMap((tag) =>
      tag.includes('hidden') && isHidden(tag) ? Number(attribute(tag, 'r')) : [],
    ),
    hiddenColumns: [...Array(columns).keys()].filter((at) =>
      spans.some(([min, max]) => min <= at + 1 && at < max),
    ),
    merges: tagsIn(xml, 'mergeCell').flatMap((tag) => {
      const [, letters = '', from, to] = /^([A-Z]{1,3})(\d+):[A-Z]+(\d+)$/.exec(attribute(tag, 'ref')) ?? []
      return Number(to) > Number(from)
        ? { column: columnOf(letters) - 1, from: Number(from), to: Number(to) }
        : []
    }),
  }
}
