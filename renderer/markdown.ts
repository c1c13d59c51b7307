import MarkdownIt from 'markdown-it'
import type { Mention } from '#shared/views/finding'

/** HTML in the text stays text, and no image is fetched. */
const markdown = new MarkdownIt({ html: false, breaks: true, typographer: true }).disable('image')
const { escapeHtml } = markdown.utils

/** Turns plain text into HTML. */
type Linker = (text: string) => string

/** The typographer curls the apostrophes of a text, but not those of a name. */
const curled = (text: string): string => text.replaceAll("'", '’')

/** Links each name where it stands as whole words, the longest first. */
export const linker = (mentions: readonly Mention[]): Linker => {
  if (!mentions.length) return escapeHtml
  const places = new Map(mentions.map(({ name, to }) => [curled(name), to]))
  const names = [...places.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll('’', "['’]"))
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${names.join('|')})(?![\\p{L}\\p{N}])`, 'u')
  return (text) =>
    text
      .split(pattern)
      .map((part, place) =>
        place % 2
          ? `<a class="mention" href="#${escapeHtml(places.get(curled(part)) ?? '')}">${escapeHtml(part)}</a>`
          : escapeHtml(part),
      )
      .join('')
}

markdown.renderer.rules.text = (tokens, place, _options, env) => {
  const within = tokens.slice(0, place).findLast(({ type }) => type.startsWith('link_'))
  const write = within?.type === 'link_open' ? escapeHtml : (env as { links: Linker }).links
  return write(tokens[place]?.content ?? '')
}

// A link must not take the window away from the saga.
markdown.renderer.rules.link_open = (tokens, place, options, _env, renderer) => {
  tokens[place]?.attrSet('target', '_blank')
  tokens[place]?.attrSet('rel', 'noreferrer')
  return renderer.renderToken(tokens, place, options)
}

export const rendered = (text: string, links: Linker = escapeHtml): string => markdown.render(text, { links })
