import MarkdownIt from 'markdown-it'
import { CREDIT } from './imprint'

/** Our Markdown holds the GM's words as plain text, and this reader lets no HTML through. */
const writer = new MarkdownIt()
writer.renderer.rules.th_open = () => '<th scope="col">'
writer.renderer.rules.td_open = (tokens, at) =>
  tokens[at - 1]?.type === 'tr_open' ? '<th scope="row">' : '<td>'
writer.renderer.rules.td_close = (tokens, at) => (tokens[at - 3]?.type === 'tr_open' ? '</th>' : '</td>')

const STYLE = `
:root { color-scheme: light dark; --accent: #8b2e25; --line: #cdbf9f; background: #fffdf7; color: #28211b }
@media screen and (prefers-color-scheme: dark) {
  :root { --accent: #eb9a8c; --line: #5e5142; background: #1c1815; color: #efe7d8 }
}
body { max-width: 62rem; margin: 0 auto; padding: 1rem 1.25rem; font: 1.05rem/1.45 Georgia, serif; overflow-wrap: break-word }
h1, h2, a { color: var(--accent) }
h2 { border-bottom: 1px solid var(--line) }
p { max-width: 46rem }
table { border-collapse: collapse; font-size: 0.95rem }
th, td { padding: 0.2rem 1.1rem 0.2rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
tbody th { font-weight: normal }
hr { margin: 3rem 0; border: 0; border-top: 3px double var(--line) }
footer { margin-top: 3rem; font-size: 0.8rem }
@media print { hr { break-after: page; visibility: hidden; margin: 0 } nav { display: none } }
`

/** A page that stands alone: it loads nothing and runs nothing. */
export const htmlPage = (title: string, markdown: string, nav = ''): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${writer.utils.escapeHtml(title)}</title>
<style>${STYLE}</style>
</head>
<body>
${nav && `<nav aria-label="The saga">${writer.render(nav)}</nav>`}
<main>
${writer.render(markdown)}</main>
<footer>${CREDIT}</footer>
</body>
</html>
`
