import { parseSeason, parseSeasonName } from '#shared/season'
import type { Line } from '../text'

/** Lines of orders that were typed by hand, put back as they were before a chat or a mail wrapped them. */

const SEASON = '(?:spring|summer|autumn|fall|winter)'
const DATE = `(?:${SEASON}(?:,? (?:of )?\\d{3,4})?|\\d{3,4},? ${SEASON})`
const escaped = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/['’]/g, "['’]")

/** Finds where an order begins: "Aurelia, Summer 1231:". */
const leadsOf = (names: readonly string[]): RegExp => {
  const anyone =
    names
      .toSorted((a, b) => b.length - a.length)
      .map(escaped)
      .join('|') || '(?!)'
  return new RegExp(`(?<![\\p{L}\\p{N}])(${anyone})(?:,| [-–—])? \\(?(${DATE})\\)?(?: ?:| [-–—])`, 'giu')
}

const standsAlone = (text: string): boolean =>
  /^(?:[-*•#|]|\d+[.)] )/.test(text) ||
  /\||[!?]$|^(?:thank|cheers|see you|regards|best\b|sent from|p\.?s\b)/i.test(text) ||
  !!parseSeasonName(text.replace(/:$/, '')) ||
  parseSeason(text, 'spring') !== undefined

const unwrapParagraph = (
  lines: readonly Line[],
  leads: RegExp,
  isName: (text: string) => boolean,
): Line[] => {
  const whole = lines.map(({ text }) => text).join(' ')
  const found = [...whole.matchAll(leads)]
  const width = lines.reduce((widest, { text }) => Math.max(widest, text.length), 0)
  const byStart = new Map(found.map((lead) => [lead.index, lead]))
  const inLead = new Set(found.flatMap(({ index, 0: lead }) => Array.from(lead, (_, at) => index + at + 1)))
  const starts = found.map(({ index }) => index)
  const pieces: { from: number; line: number }[] = []
  let [at, next] = [0, 0]
  lines.forEach(({ line, text }, place) => {
    const above = lines[place - 1]?.text ?? ''
    const beforeLead = whole.slice(at, Math.min(at + text.length, starts[next] ?? Infinity))
    // A line goes on from the one above if its first word would not have fitted there.
    const goesOn =
      byStart.has(pieces.at(-1)?.from ?? -1) &&
      above.length + 1 + text.search(/ |$/) > width &&
      !/[.!?]$/.test(above) &&
      !/:/.test(beforeLead) &&
      !standsAlone(text) &&
      !(isName(text) && place < lines.length - 1 && !byStart.has(at + text.length + 1))
    if (!goesOn && !inLead.has(at) && !byStart.has(at)) pieces.push({ from: at, line })
    at += text.length + 1
    for (; (starts[next] ?? Infinity) < at; next++) pieces.push({ from: starts[next] ?? 0, line })
  })
  return pieces.map(({ from, line }, place) => {
    const [lead = '', name, date] = byStart.get(from) ?? []
    const text = whole
      .slice(from + lead.length, pieces[place + 1]?.from)
      .trimEnd()
      .replace(/[;,]$| (?:[-*•]|\d+[.)])$/, '')
    return { line, text: lead ? `${name}, ${date}:${text}` : text }
  })
}

/** `names` are what the saga's people are called. A table's lines are left as they are. */
export const unwrapped = (lines: readonly Line[], names: readonly string[]): Line[] => {
  const leads = leadsOf(names)
  const spelt = new Map(names.map((name) => [name.toLowerCase(), name]))
  const paragraphs: Line[][] = [[]]
  for (const line of lines)
    if (line.text.trim()) paragraphs.at(-1)?.push(line)
    else paragraphs.push([line], [])
  return paragraphs.flatMap((paragraph) => {
    const tidy = paragraph.map(({ line, text }) => ({
      line,
      text: text
        .replace(/[*_]{2}/g, '')
        .replace(/\s+/g, ' ')
        .trim(),
    }))
    if (
      !tidy
        .map(({ text }) => text)
        .join(' ')
        .match(leads)
    )
      return paragraph
    return unwrapParagraph(tidy, leads, (text) => spelt.has(text.toLowerCase())).map(({ line, text }) => ({
      line,
      // The reader of lines knows a name by its capitals.
      text: text.replace(/^[^,]+(?=,)/, (name) => spelt.get(name.toLowerCase()) ?? name),
    }))
  })
}
