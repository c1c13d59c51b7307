import { type Block, blocksOf, type Run } from '../prose'

const escaped = (text: string): string => text.replace(/[\\`*_[\]<>|~#$]|&(?=#?\w+;)/g, '\\$&')

/** At the start of a line, these would open a list or underline a heading. */
const lineStart = (line: string): string =>
  line.trim().replace(/^(?:(\d+)([.)])|([-+=]))(?=[\s=-]|$)/, '$1\\$2$3')

/** Any text as one line of Markdown that reads exactly as it was typed. */
export const text = (typed: string): string => lineStart(escaped(typed.replace(/\s+/g, ' ')))

export const heading = (level: number, title: string): string => `${'#'.repeat(level)} ${text(title)}`

export const list = (items: readonly string[]): string => items.map((item) => `- ${text(item)}`).join('\n')

export const link = (typed: string, path: string): string => `[${text(typed)}](${encodeURI(path)})`

/** `cell` writes the cells below the headings. */
export const table = (head: readonly string[], rows: readonly (readonly string[])[], cell = text): string =>
  rows.length
    ? [head.map(text), head.map(() => '---'), ...rows.map((row) => row.map((one) => cell(one)))]
        .map((cells) => `| ${cells.join(' | ')} |`)
        .join('\n')
    : ''

export const paragraphs = (parts: readonly string[]): string => parts.filter(Boolean).join('\n\n')

/** Parts under a heading, or nothing when all of them are empty. */
export const section = (title: string, ...parts: string[]): string =>
  parts.some(Boolean) ? paragraphs([heading(2, title), ...parts]) : ''

const emphasised = ({ text, bold, italics }: Run): string => {
  const mark = (bold ? '**' : '') + (italics ? '*' : '')
  return escaped(text).replace(/\S(?:.*\S)?/, (words) => mark + words + mark)
}

const block = ({ kind, depth, marker, runs }: Block): string => {
  const lines = runs.map(emphasised).join('').split('\n').map(lineStart)
  if (kind === 'heading') return `#### ${lines.join(' ')}`
  const indent = '    '.repeat(depth)
  const lead = marker ? indent.slice(4) + `${marker.replace('•', '-')} `.padEnd(4) : indent
  return `${lead}${kind === 'quote' ? '> ' : ''}${lines.join(`  \n${indent}`)}`
}

/** Notes or a story keep their emphasis and lists, and bring no HTML or pictures into the page. */
export const prose = (markdown: string): string => paragraphs(blocksOf(markdown).map(block))
