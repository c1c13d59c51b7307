import { z } from 'zod'

/**
 * Where the texts of a stored value name someone or something. For each such text, by its path, the
 * parts alternate between words and ids: `{ summary: ['', 'c12', ' reads ', 'books/b3', ''] }`.
 * A person's id is bare, and any other thing's is its list and key.
 */
export const References = z.record(z.string(), z.array(z.string()))
export type References = z.infer<typeof References>

export interface Referring {
  references?: References
}

/** Unicode sets these aside for a program's own use. They never leave the working out of an entry. */
const [OPEN, THEN, CLOSE] = ['\uFDD0', '\uFDD1', '\uFDD2']
const MARKED = /\uFDD0([^\uFDD0-\uFDD2]*)\uFDD1([^\uFDD0-\uFDD2]*)\uFDD2/g
const MARKS = /\uFDD1[^\uFDD0-\uFDD2]*\uFDD2|[\uFDD0-\uFDD2]/g

export const unmarked = (text: string): string => text.replace(MARKS, '')

/** The ids that a text's marked names carry, and the text with a figure in place of each. */
export const marksIn = (text: string): { ids: string[]; rest: string } =>
  text.includes(OPEN)
    ? { ids: [...text.matchAll(MARKED)].map((found) => found[2] ?? ''), rest: text.replace(MARKED, '0') }
    : { ids: [], rest: text }

/** A name that remembers whose it is, whatever sentence it is put into. */
export const markedName = (id: string, name: string): string => OPEN + unmarked(name) + THEN + id + CLOSE

/** It looks at every part of every outcome, and so is written for speed. */
const hasMarks = (part: unknown): boolean => {
  if (typeof part === 'string') return part.includes(OPEN)
  if (typeof part !== 'object' || part === null) return false
  if (Array.isArray(part)) return part.some(hasMarks)
  for (const key in part) if (hasMarks((part as Record<string, unknown>)[key])) return true
  return false
}

/** The value with its marked names made plain, and with references to those that are `wanted`. */
export const withReferences = <Value extends object>(
  value: Value,
  wanted: (id: string) => boolean = () => true,
): Value & Referring => {
  if (!hasMarks(value)) return value
  const references: References = {}
  const path: string[] = []
  const plain = (part: unknown): unknown => {
    if (typeof part === 'string') {
      if (!part.includes(OPEN)) return part
      const text = part.replace(MARKED, (all, name: string, id: string) => (wanted(id) ? all : name))
      const parts = text.split(MARKED).filter((_, place) => place % 3 !== 1)
      if (parts.length > 1) references[path.join('.')] = parts.map(unmarked)
      return unmarked(text)
    }
    if (!hasMarks(part)) return part
    const copy = shallow(part as Record<string, unknown>)
    for (const key of Object.keys(copy)) {
      path.push(key)
      copy[key] = plain(copy[key])
      path.pop()
    }
    return copy
  }
  const result = plain(value) as Value & Referring
  return Object.keys(references).length
    ? { ...result, references: { ...(value as Referring).references, ...references } }
    : result
}

const shallow = <Part extends object>(part: Part): Part =>
  (Array.isArray(part) ? [...part] : { ...part }) as Part

const withText = (holder: unknown, [key, ...rest]: readonly string[], text: string): unknown => {
  if (key === undefined) return typeof holder === 'string' ? text : holder
  if (!holder || typeof holder !== 'object' || !Object.hasOwn(holder, key)) return holder
  const was = (holder as Record<string, unknown>)[key]
  const now = withText(was, rest, text)
  return now === was ? holder : Object.assign(shallow(holder), { [key]: now })
}

/** The value with the names of today. A text that refers to something without one stays as it was written. */
export const withNames = <Value extends Referring>(
  value: Value,
  nameOf: (id: string) => string | undefined,
): Value =>
  Object.entries(value.references ?? {}).reduce((so, [path, parts]) => {
    const words = parts.map((part, place) => (place % 2 ? nameOf(part) : part))
    return words.includes(undefined) ? so : (withText(so, path.split('.'), words.join('')) as Value)
  }, value)

export const isPersonId = (id: string): boolean => !id.includes('/')

/**
 * The same value with these names marked where they stand in its texts as whole words, the first time in
 * each. It is a guess, for what was not marked as it was written.
 */
export const withNamesFound = <Value>(
  value: Value,
  names: readonly (readonly [id: string, name: string])[],
  keys: readonly string[],
): Value => {
  const longestFirst = names
    .filter(([, name]) => name && !name.includes(OPEN))
    .sort((a, b) => b[1].length - a[1].length)
  const isLetter = (letter = ''): boolean => /[\p{L}\p{N}]/u.test(letter)
  const markOne = (text: string, [id, name]: readonly [string, string]): string => {
    const open = text.replace(MARKED, (all) => THEN.repeat(all.length))
    for (let at = open.indexOf(name); at >= 0; at = open.indexOf(name, at + 1))
      if (!isLetter(open[at - 1]) && !isLetter(open[at + name.length]))
        return text.slice(0, at) + markedName(id, name) + text.slice(at + name.length)
    return text
  }
  const marked = (part: unknown, key: string): unknown => {
    if (typeof part === 'string') return keys.includes(key) ? longestFirst.reduce(markOne, part) : part
    if (Array.isArray(part)) return part.map((one) => marked(one, key))
    return part && typeof part === 'object'
      ? Object.fromEntries(Object.entries(part).map(([inner, one]) => [inner, marked(one, inner)]))
      : part
  }
  return longestFirst.length ? (marked(value, '') as Value) : value
}
