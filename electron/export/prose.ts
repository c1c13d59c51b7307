import MarkdownIt, { type Token } from 'markdown-it'

export interface Run {
  text: string
  bold: boolean
  italics: boolean
}

export interface Block {
  kind: 'paragraph' | 'heading' | 'quote'
  /** How many lists it stands in. */
  depth: number
  /** The bullet or number, where it opens an item of a list. */
  marker: string | null
  runs: Run[]
}

const parser = new MarkdownIt()
const bare = (text: string): Run => ({ text, bold: false, italics: false })

const runsOf = (tokens: readonly Token[]): Run[] => {
  const runs: Run[] = []
  const open = { strong: 0, em: 0 }
  let address = ''
  for (const token of tokens) {
    const add = (text: string): void => void runs.push({ text, bold: open.strong > 0, italics: open.em > 0 })
    if (token.tag === 'strong' || token.tag === 'em') open[token.tag] += token.nesting
    else if (token.tag === 'br') add('\n')
    else if (token.tag === 's') add(token.markup)
    else if (token.type === 'link_open') address = token.info === 'auto' ? '' : `${token.attrGet('href')}`
    else if (token.type === 'link_close' && address) add(` (${address})`)
    else if (token.content) add(token.content)
  }
  return runs
}

/**
 * Notes and stories as words with emphasis, headings and lists. HTML stays as it was typed, a link
 * gives its address in brackets and a picture its description, so that nothing is fetched or run.
 */
export const blocksOf = (markdown: string): Block[] => {
  const blocks: Block[] = []
  const within: string[] = []
  let marker: string | null = null
  const open = (runs: Run[]): void => {
    const heading = within.some((tag) => /^h\d$/.test(tag))
    const kind = heading ? 'heading' : within.includes('blockquote') ? 'quote' : 'paragraph'
    blocks.push({ kind, depth: within.filter((tag) => tag === 'li').length, marker, runs })
    marker = null
  }
  for (const token of parser.parse(markdown, {})) {
    if (token.nesting > 0) within.push(token.tag)
    else if (token.nesting < 0) within.pop()
    if (token.type === 'list_item_open') marker = token.info ? `${token.info}.` : '•'
    else if (token.type === 'tr_open') open([])
    else if (token.type === 'inline') {
      const runs = runsOf(token.children ?? [])
      const row = within.includes('tr') ? blocks.at(-1)?.runs : undefined
      if (row) row.push(...(row.length ? [bare(' · ')] : []), ...runs)
      else open(runs)
    } else if (token.content) open([bare(token.content.trimEnd())])
  }
  return blocks
}
