import { isUtf8 } from 'node:buffer'
import { legacyHookDecode } from '@exodus/bytes/encoding.js'
import { IMPORT_LIMITS, type SourceFile } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'

export interface Line {
  line: number
  text: string
}

export const MEGABYTE = 1024 * 1024
export const figure = (count: number): string => count.toLocaleString('en')

export const refusalAt = (name: string, line: number, cause: string): Refusal =>
  new Refusal(`${name}, line ${line}: ${cause}`)

export const checkSize = (name: string, size: number, megabytes: number): void => {
  if (size > megabytes * MEGABYTE)
    throw new Refusal(`${name} is over the limit of ${megabytes} MB. Import it in parts.`)
}

const FENCE = /^(\s{0,99})```\w{0,20}(?=[\r\n])/

/** Text copied from a chat or a forum comes between two lines of backticks. */
const unfenced = (text: string): string =>
  FENCE.test(text) ? text.replace(FENCE, '$1').replace(/```\s{0,99}$/, '') : text

export const textOf = (source: SourceFile): string => {
  const size = 'text' in source ? source.text.length : (source.base64.length * 3) / 4
  checkSize(source.name, size, IMPORT_LIMITS.sagaMegabytes)
  if ('text' in source) return unfenced(source.text)
  const bytes = Buffer.from(source.base64, 'base64')
  return unfenced(decoded(bytes))
}

export const decoded = (bytes: Buffer): string =>
  legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252')

export const INVISIBLE = /[\u00ad\u200b\ufeff]/g

/** The numbered lines of a text that is within the limits, with invisible characters made plain. */
export const linesOf = (name: string, text: string): Line[] => {
  checkSize(name, text.length, IMPORT_LIMITS.megabytes)
  if (text.includes('\0'))
    throw new Refusal(`${name} is not a text file. Save it as xlsx, CSV or text, or paste what it shows.`)
  const lines = text
    .normalize('NFC')
    .replace(INVISIBLE, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[０-９Ａ-Ｚａ-ｚ]/g, (wide) => wide.normalize('NFKC'))
    .trimEnd()
    .split(/\r{0,3}\n|[\r\f\u2028]/, IMPORT_LIMITS.lines + 1)
  if (lines.length > IMPORT_LIMITS.lines)
    throw new Refusal(
      `${name} is over the limit of ${figure(IMPORT_LIMITS.lines)} lines. Import it in parts.`,
    )
  const long = lines.findIndex((line) => line.length > IMPORT_LIMITS.lineLength)
  if (long >= 0)
    throw refusalAt(name, long + 1, `it is over the limit of ${figure(IMPORT_LIMITS.lineLength)} characters.`)
  return lines.map((line, index) => ({ line: index + 1, text: line }))
}

export const baseName = (path: string): string => path.replace(/^.*[\\/]/s, '')

export const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim()

/** Adds to a text that may run on for thousands of lines. Joining or trimming would copy it each time. */
export const runOn = (text = '', separator: string, more: string): string =>
  text && more ? text + separator + more : text || more

/** Words that fit a name or a title. */
export const clipped = (text: string, most = 200): string => {
  const words = squeezed(text)
  return words.length > most ? `${words.slice(0, most - 1).replace(/[\s\ud800-\udbff]$/, '')}…` : words
}

/** Without the punctuation that joined it to its neighbours. */
export const bare = (text: string): string =>
  squeezed(text)
    .replace(/^[ ,;:.|/–—-]+/, '')
    .replace(/[ ,;:.|/–—-]{1,20}$/, '')

/** Splits at the separators that stand outside brackets. A bracket that is never closed is no bracket. */
export const splitOutside = (text: string, separators: string): string[] => {
  const parts = ['']
  let nextClose = text.indexOf(')')
  let depth = 0
  for (let at = 0; at < text.length; at++) {
    const char = text.charAt(at)
    if (char === '(' && at < nextClose && nextClose - at < 200) depth++
    if (char === ')') [depth, nextClose] = [Math.max(0, depth - 1), text.indexOf(')', at + 1)]
    if (!depth && separators.includes(char)) parts.push('')
    else parts[parts.length - 1] += char
  }
  return parts.map(squeezed).filter(Boolean)
}
