import { Parser } from 'htmlparser2'
import { IMPORT_LIMITS } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { checkSize, squeezed } from '../text'

/** A web page as the Markdown that the readers know: headings, lists, italics and tables. */

export const isHtml = (text: string): boolean =>
  /^\s*(?:<\?xml[^>]*>\s*|<!--[^>]*-->\s*){0,3}<(?:!doctype html|html|head|meta|body|table|div|section|article|ul|p|h\d)\b/i.test(
    text.slice(0, 2000),
  )

const BLOCKS =
  /^(?:p|div|section|article|blockquote|pre|dl|dt|ul|ol|table|caption|hr|br|li|h\d|details|summary)$/
const SKIPPED = /^(?:script|style|head|nav|footer|noscript|svg|select|button|template)$/
const FURNITURE = /\b(?:mw-editsection|toc|catlinks|printfooter|mw-navigation|breadcrumbs?|sidebar)\b/
const DEEPEST = 10 * IMPORT_LIMITS.nesting

type Mode = 'shown' | 'hidden' | 'skipped'

const modeOf = (
  tag: string,
  { hidden, style = '', class: classes = '', id = '' }: Record<string, string>,
): Mode => {
  if (SKIPPED.test(tag) || (!/^(?:html|body)$/.test(tag) && FURNITURE.test(`${classes} ${id}`)))
    return 'skipped'
  return hidden !== undefined || /display: ?none/.test(style) || /\b(?:secret|gm-only)\b/.test(classes)
    ? 'hidden'
    : 'shown'
}

interface Grid {
  cells?: string[]
  /** By column, the cells that span rows. */
  spanning: { text: string; rows: number }[]
}

/** What the page hides is put between %% and %%. */
export const fromHtml = (name: string, html: string): string => {
  checkSize(name, html.length, IMPORT_LIMITS.megabytes)
  // The page, and above it each element that is still open, with what has been read of it.
  const open = [{ tag: '', mode: 'shown' as Mode, text: '', attributes: {} as Record<string, string> }]
  const grids: Grid[] = []
  let [written, preformatted] = [0, 0]
  const fillSpans = ({ cells = [], spanning }: Grid): void => {
    for (let above; (above = spanning[cells.length])?.rows; above.rows--) {
      cells.push(above.text)
      written += above.text.length
    }
    checkSize(`${name}, with its repeated cells written out,`, written, IMPORT_LIMITS.megabytes)
  }
  const closed = (tag: string, text: string, attributes: Record<string, string>): string => {
    const grid = grids.at(-1)
    if (grid && (tag === 'td' || tag === 'th')) {
      const span = (which: string): number => Math.min(Number(attributes[which]) || 1, IMPORT_LIMITS.columns)
      grid.cells ??= []
      fillSpans(grid)
      grid.spanning[grid.cells.length] = { text, rows: span('rowspan') - 1 }
      if (grid.cells.length <= IMPORT_LIMITS.columns)
        grid.cells.push(text, ...Array<string>(Math.max(0, span('colspan') - 1)).fill(''))
      return ''
    }
    if (grid && tag === 'tr') {
      fillSpans(grid)
      const cells = grid.cells ?? []
      grid.cells = undefined
      // Cells of several lines lay a page out, and are no table of figures.
      if (cells.some((cell) => cell.trim().split(/\n+/).length > 3)) return `${cells.join('\n')}\n`
      return `| ${cells.map((cell) => squeezed(cell).replaceAll('|', '\\|')).join(' | ')} |\n`
    }
    if (tag === 'table') {
      grids.pop()
      return `\n\n${text.replace(/^ +/gm, '')}\n`
    }
    if (/^h\d$/.test(tag)) return `\n\n${'#'.repeat(Number(tag[1]))} ${squeezed(text)}\n\n`
    if (tag === 'li') return `\n- ${text.trim()}`
    if (tag === 'i' || tag === 'em') return text.replace(/\S.*\S/s, '*$&*')
    return tag === 'br' ? '\n' : BLOCKS.test(tag) ? `\n\n${text}${tag === 'dt' ? ': ' : '\n\n'}` : text
  }
  const parser = new Parser({
    onopentag(tag, attributes) {
      if (open.length > DEEPEST) throw new Refusal(`${name} is nested more than ${DEEPEST} levels deep.`)
      open.push({ tag, mode: modeOf(tag, attributes), text: '', attributes })
      if (tag === 'table') grids.push({ spanning: [] })
      if (tag === 'pre') preformatted++
    },
    ontext(text) {
      const within = open.at(-1)
      if (within) within.text += preformatted ? text : text.replace(/\s+/g, ' ')
    },
    onclosetag() {
      const [element, within] = [open.pop(), open.at(-1)]
      if (!element || !within) return
      const { tag, mode, attributes } = element
      if (tag === 'pre') preformatted--
      const markedHidden = (text: string): string =>
        text.trim() ? `%%${text.replaceAll('%%', '').trim()}%%` : ''
      const inCell = tag === 'td' || tag === 'th'
      const text = closed(
        tag,
        mode === 'hidden' && inCell ? markedHidden(element.text) : element.text,
        attributes,
      )
      if (mode !== 'skipped')
        within.text += mode === 'hidden' && !inCell ? markedHidden(text) + (tag === 'tr' ? '\n' : '') : text
    },
  })
  parser.end(html)
  return (open[0]?.text ?? '')
    .split('\n')
    .map((line) => line.replace(/^ (?! )/, '').trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}
