import MarkdownIt from 'markdown-it'

/** HTML in the text stays text, and no image is fetched. */
const markdown = new MarkdownIt({ html: false, breaks: true, typographer: true }).disable('image')

// A link must not take the window away from the saga.
markdown.renderer.rules.link_open = (tokens, place, options, _env, renderer) => {
  tokens[place]?.attrSet('target', '_blank')
  tokens[place]?.attrSet('rel', 'noreferrer')
  return renderer.renderToken(tokens, place, options)
}

export const rendered = (text: string): string => markdown.render(text)
