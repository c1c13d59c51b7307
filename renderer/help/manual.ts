import MarkdownIt from 'markdown-it'

/** By path within the manual, such as `/guide/vis.md`. */
const byPath = (files: Record<string, string>): Map<string, string> =>
  new Map(Object.entries(files).map(([path, value]) => [path.replace('../../docs', ''), value]))

const PAGES = byPath(
  import.meta.glob<string>('../../docs/**/*.md', { eager: true, query: '?raw', import: 'default' }),
)
const PICTURES = byPath(
  import.meta.glob<string>('../../docs/screens/*.png', { eager: true, query: '?url', import: 'default' }),
)

const markdown = new MarkdownIt({ html: false })

const resolved = (from: string, href: string): URL => new URL(href, `file://${from}`)

/** A page as HTML, with its pictures at the addresses that the build gave them. */
export const pageHtml = (page: string): string => {
  const tokens = markdown.parse(PAGES.get(resolved(page, '').pathname) ?? '', {})
  for (const token of tokens.flatMap(({ children }) => children ?? []))
    if (token.type === 'image')
      token.attrSet('src', PICTURES.get(resolved(page, String(token.attrGet('src'))).pathname) ?? '')
  return markdown.renderer.render(tokens, markdown.options, {})
}

/** The page of the manual to which a link on another leads, if it does, with any `#section`. */
export const linkedPage = (from: string, href: string): string | undefined => {
  const { protocol, pathname, hash } = resolved(from, href)
  return protocol === 'file:' && PAGES.has(pathname) ? pathname + hash : undefined
}
