import { createRequire } from 'node:module'
import pdfmake from 'pdfmake'
import type { TDocumentDefinitions } from 'pdfmake/interfaces'
import { printable } from './letters'

interface Fontkit {
  openSync(path: string): { hasGlyphForCodePoint(point: number): boolean }
}

const load = createRequire(import.meta.url)
const ttf = (style: string): string =>
  load.resolve(`@expo-google-fonts/noto-serif/${style}/NotoSerif_${style}.ttf`)

const Noto = {
  normal: ttf('400Regular'),
  bold: ttf('700Bold'),
  italics: ttf('400Regular_Italic'),
  bolditalics: ttf('700Bold_Italic'),
}

pdfmake.setFonts({ Noto })
pdfmake.setUrlAccessPolicy(() => false)
pdfmake.setLocalAccessPolicy((path) => Object.values(Noto).includes(path))

// The font reader is pdfmake's own. The italic has the fewest letters of the four styles.
const fontkit: Fontkit = createRequire(load.resolve('pdfmake'))('fontkit')
const face = fontkit.openSync(Noto.italics)
const inFont = (letter: string): boolean => face.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0)

/** Every string of a definition made printable, those that headers and footers return among them. */
const inPrint = (node: unknown): unknown => {
  if (typeof node === 'string') return printable(node, inFont)
  if (Array.isArray(node)) return node.map(inPrint)
  if (typeof node === 'function') return (...given: unknown[]) => inPrint(node(...given))
  if (node === null || typeof node !== 'object') return node
  return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, inPrint(value)]))
}

export const render = (definition: TDocumentDefinitions): Promise<Buffer> =>
  pdfmake
    .createPdf({
      ...definition,
      content: inPrint(definition.content) as TDocumentDefinitions['content'],
      defaultStyle: { ...definition.defaultStyle, font: 'Noto' },
    })
    .getBuffer()
