import MarkdownIt from 'markdown-it'

const sources = import.meta.glob<string>('../../docs/**/*.md', {
  eager: true,
  query: '?raw',
  import: 'default',
})

/** By path within the manual, such as `/guide/vis.md`. */
const PAGES = new Map(Object.entries(sources).map(([path, text]) => [path.replace('../../docs', ''), text]))

const markdown = new MarkdownIt({ html: false }).disable('image')

export const pageHtml = (path: string): string => markdown.render(PAGES.get(path) ?? '')

/** The page of the manual to which a link on another leads, if it does. */
export const linkedPage = (from: string, href: string): string | undefined => {
  const { protocol, pathname } = new URL(href, `file://${from}`)
  return protocol === 'file:' && PAGES.has(pathname) ? pathname : undefined
}
