import type { PageLine } from './markup'

/** The one way in which a page is cut up: each heading with the lines under it. */
export interface Part {
  /** Undefined for what stands before the first heading. */
  heading?: PageLine
  title: string
  lines: PageLine[]
}

export const SMALL_WORD =
  /^(?:a|an|the|of|on|in|to|at|by|for|and|or|but|as|is|its?|from|with|without|into|upon|over|under|against|about|through|that|de|du|des|del|la|le|van|von|ex|et|ad|house)$/

/** Whether the words that matter have capitals, as in a name or a title and not in a sentence. */
export const isTitleCase = (text: string): boolean => {
  const words = (text.match(/\p{L}[\p{L}'’-]*/gu) ?? []).filter((word) => !SMALL_WORD.test(word))
  return words.length > 0 && words.filter((word) => /^\p{Lu}/u.test(word)).length >= words.length * 0.7
}

/** A heading by its looks, for pasted text has lost its markup. */
export const isTitle = (text: string): boolean =>
  text.length <= 70 &&
  /^\p{Lu}[^\d;|]*[\p{L})'’:]$/u.test(text) &&
  !/[.!?] /.test(text) &&
  !SMALL_WORD.test(text.slice(text.lastIndexOf(' ') + 1)) &&
  (text.split(' ').length <= 6 || isTitleCase(text))

export const opensPart = ({ heading, bullet, text }: PageLine): boolean =>
  heading || (!bullet && isTitle(text))

/** Cuts at every heading, or at those that `opens` accepts. Empty lines are left out. */
export const partsOf = (lines: readonly PageLine[], opens = opensPart): Part[] => {
  const parts: Part[] = [{ title: '', lines: [] }]
  for (const line of lines.filter(({ text }) => text))
    if (opens(line)) parts.push({ heading: line, title: line.text.replace(/:$/, ''), lines: [] })
    else parts.at(-1)?.lines.push(line)
  return parts
}
