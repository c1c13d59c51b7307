import type { SourceFile } from '#shared/contract/imports'
import { SHELF_LIMIT_MB } from '#shared/contract/shelf'
import { Refusal } from '#shared/refusal'
import { capitalised, folded } from '#shared/words'
import { baseName, decoded, MEGABYTE } from './text'

/** A Markdown book, cut into passages at its headings. */

export interface Rulebook {
  title: string
  passages: { chapter: string; heading: string; text: string }[]
}

/** A longer passage is parted between paragraphs, so that a search finds the place and not the chapter. */
const LONGEST = 4000

const textIn = (file: SourceFile): string => {
  const bytes = 'text' in file ? Buffer.from(file.text) : Buffer.from(file.base64, 'base64')
  if (bytes.length > SHELF_LIMIT_MB * MEGABYTE)
    throw new Refusal(`${file.name} is over the limit of ${SHELF_LIMIT_MB} MB for one book.`)
  const text = decoded(bytes)
  if (text.startsWith('%PDF') || text.includes('\0'))
    throw new Refusal(`${file.name} is not text. A rulebook must be Markdown or plain text.`)
  if (!text.trim()) throw new Refusal(`${file.name} is empty.`)
  return text
}

/** Pictures are not fetched, links within the book lead nowhere in a passage, and a table's line breaks are written as HTML. */
const tidied = (text: string): string =>
  text
    .replace(/!\[[^[\]\n]{0,300}\]\([^()\n]{0,500}\)/g, '')
    .replace(/\[([^[\]\n]{0,300})\]\(#[^()\s]{0,300}\)/g, '$1')
    .replace(/<br ?\/?>/gi, ' ')

const parts = (text: string): string[] =>
  text.split(/\n\s*\n/).reduce<string[]>((all, paragraph) => {
    const last = all.length - 1
    if (last >= 0 && (all[last]?.length ?? 0) + paragraph.length < LONGEST) all[last] += `\n\n${paragraph}`
    else all.push(paragraph)
    return all
  }, [])

/** What a scan may open with, in place of its title. */
const FRONT_MATTER = ['credits', 'contents', 'table of contents', 'introduction']

export const readRulebook = (file: SourceFile): Rulebook => {
  const sections = [{ level: 0, heading: '', lines: [] as string[] }]
  let fenced = false
  for (const line of textIn(file).split(/\r\n?|\n/)) {
    if (line.startsWith('```')) fenced = !fenced
    const [, hashes, words = ''] = (!fenced && /^(?:> ?)*(#{1,6})[ \t](.*)$/.exec(line)) || []
    if (hashes)
      sections.push({
        level: hashes.length,
        heading: tidied(words)
          .replace(/[*_#\\]/g, '')
          .trim()
          .slice(0, 200),
        lines: [],
      })
    else sections.at(-1)?.lines.push(line)
  }
  const first = sections[1]
  const fromName = capitalised(
    baseName(file.name)
      .replace(/\.\w+$/, '')
      .replace(/[-_]+/g, ' '),
  )
  const title =
    (first?.level === 1 && !FRONT_MATTER.includes(folded(first.heading)) && first.heading) || fromName
  let chapter = ''
  const passages = sections.flatMap(({ level, heading, lines }) => {
    if (level === 1) chapter = heading === title ? '' : heading
    const text = tidied(lines.join('\n')).trim()
    return text ? parts(text).map((part) => ({ chapter, heading: heading || title, text: part })) : []
  })
  return { title, passages }
}
