import type { Pointer } from '#shared/contract/imports'

/** A stat block's section, or a book that runs on, has its words within so many lines of its first. */
const REACH = 60

export interface Pointed {
  line: number
  /** The line before the words, the words, and the rest. */
  parts?: [string, string, string]
}

/** The line that a value came from, cut around its words where they can be found. */
export const pointedIn = (lines: readonly string[], { line, words = '' }: Pointer): Pointed => {
  const sought = words.split('\n')[0]?.trim()
  if (!sought || !line) return { line }
  const escaped = sought.replace(/[^\p{L}\p{N}]+/gu, '[^\\p{L}\\p{N}]*')
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?!\\p{L})`, 'iu')
  for (const [down, text] of lines.slice(line - 1, line + REACH).entries()) {
    const found = pattern.exec(text)
    if (!found) continue
    const [, lead = '', marked = ''] = /^([\s,;|]*)(.*?)[\s,;|]*$/s.exec(found[0]) ?? []
    const from = found.index + lead.length
    return { line: line + down, parts: [text.slice(0, from), marked, text.slice(from + marked.length)] }
  }
  return { line }
}
