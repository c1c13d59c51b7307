import { z } from 'zod'
import { isData } from './same-data'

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
const ANY_MARK = /[\uFDD0-\uFDD2]/

export const unmarked = (text: string): string => (ANY_MARK.test(text) ? text.replace(MARKS, '') : text)

/** The ids that a text's marked names carry, and the text with a figure in place of each. */
export const marksIn = (text: string): { ids: string[]; rest: string } =>
  text.includes(OPEN)
    ? { ids: [...text.matchAll(MARKED)].map((found) => found[2] ?? ''), rest: text.replace(MARKED, '0') }
    : { ids: [], rest: text }

/** A name that remembers whose it is, whatever sentence it is put into. */
export const markedName = (id: string, name: string): string => OPEN + unmarked(name) + THEN + id + CLOSE

/** A text without its marks, and its words in turn with the ids of the names that are `wanted`. */
const takenApart = (text: string, wanted: (id: string) => boolean): { plain: string; parts: string[] } => {
  const pieces = text.split(MARKED)
  let plain = unmarked(pieces[0] ?? '')
  const parts = [plain]
  for (let place = 1; place < pieces.length; place += 3) {
    const [name = '', id = ''] = [pieces[place], pieces[place + 1]]
    const words = unmarked(pieces[place + 2] ?? '')
    plain += name + words
    if (wanted(id)) parts.push(id, words)
    else parts[parts.length - 1] += name + words
  }
  return { plain, parts }
}

const shallow = <Part extends object>(part: Part): Part =>
  (Array.isArray(part) ? [...part] : Object.assign({}, part)) as Part

/**
 * The value with its marked names made plain, and with references to those that are `wanted`. It looks at every
 * part of every outcome, and so copies only what it changes.
 */
export const withReferences = <Value extends object>(
  value: Value,
  wanted: (id: string) => boolean = () => true,
): Value & Referring => {
  let references: References | undefined
  const path: (string | number)[] = []
  const plain = (part: unknown, key: string | number): unknown => {
    if (typeof part === 'string' ? !part.includes(OPEN) : !isData(part)) return part
    path.push(key)
    const result = isData(part) ? withPlainParts(part) : plainText(part as string)
    path.pop()
    return result
  }
  const plainText = (text: string): string => {
    const { plain, parts } = takenApart(text, wanted)
    if (parts.length > 1)
      (references ??= Object.assign({}, (value as Referring).references))[path.join('.')] = parts
    return plain
  }
  const withPlainParts = (holder: Record<string, unknown>): unknown => {
    let copy = holder
    const put = (key: string | number, was: unknown): void => {
      const now = plain(was, key)
      if (now === was) return
      if (copy === holder) copy = shallow(holder)
      copy[key] = now
    }
    if (Array.isArray(holder)) for (let place = 0; place < holder.length; place++) put(place, holder[place])
    else for (const key in holder) put(key, holder[key])
    return copy
  }
  const result = withPlainParts(value as Record<string, unknown>) as Value & Referring
  if (references) result.references = references
  return result
}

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
): Value => {
  let named = value
  for (const path in value.references) {
    const words = value.references[path]?.map((part, place) => (place % 2 ? nameOf(part) : part)) ?? []
    if (!words.includes(undefined)) named = withText(named, path.split('.'), words.join('')) as Value
  }
  return named
}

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
