import pdfmake from 'pdfmake'
import type { TDocumentDefinitions } from 'pdfmake/interfaces'
import { MAIN_FONT } from './fonts'
import { printable } from './letters'
import { hasOtherScript, inScripts, type Run } from './scripts'

export interface Pdf {
  bytes: Uint8Array
  /** The words that no font has, which stand in it as question marks. */
  unprintable: string[]
}

/** A text of pdfmake's is a string, a styled text, or a list of either. */
const runsOf = (text: unknown, style = {}): Run[] => {
  if (Array.isArray(text)) return text.flatMap((one) => runsOf(one, style))
  if (text && typeof text === 'object' && 'text' in text) return runsOf(text.text, { ...style, ...text })
  return [Object.assign({}, style, { text: String(text ?? '') })]
}

/** Every text of a definition made printable, those that headers and footers return among them. */
const withPrintableText = (node: unknown, unprintable: Set<string>): unknown => {
  const within = (one: unknown): unknown => withPrintableText(one, unprintable)
  if (typeof node === 'string')
    return hasOtherScript(node) ? within({ text: node }) : printable(node, unprintable)
  if (Array.isArray(node)) return node.map(within)
  if (typeof node === 'function') return (...given: unknown[]) => within(node(...given))
  if (node === null || typeof node !== 'object') return node
  if (!('text' in node))
    return Object.fromEntries(Object.entries(node).map(([key, one]) => [key, within(one)]))
  const typed = runsOf(node.text)
  const runs = typed.map((run) => ({ ...run, text: printable(run.text, unprintable) }))
  // pdfmake sets a plain string quicker than a list of one run.
  const inOneScript = typeof node.text === 'string' ? runs[0]?.text : runs
  return {
    ...node,
    text: runs.some(({ text }) => hasOtherScript(text)) ? inScripts(runs) : inOneScript,
    // A bookmark is shown in the reader's own fonts.
    ...('outline' in node && { outlineText: typed.map(({ text }) => text).join('') }),
  }
}

const created = (
  definition: TDocumentDefinitions,
  unprintable = new Set<string>(),
): ReturnType<typeof pdfmake.createPdf> =>
  pdfmake.createPdf({
    ...definition,
    content: withPrintableText(definition.content, unprintable) as TDocumentDefinitions['content'],
    defaultStyle: { ...definition.defaultStyle, font: MAIN_FONT },
  })

export const render = async (definition: TDocumentDefinitions): Promise<Pdf> => {
  const unprintable = new Set<string>()
  const bytes = await created(definition, unprintable).getBuffer()
  return { bytes, unprintable: [...unprintable] }
}

/** Lays a document out without writing it. */
export const pagesIn = async (definition: TDocumentDefinitions): Promise<number> => {
  const { start, count } = (await created(definition).getStream()).bufferedPageRange()
  return start + count
}
