import { createRequire } from 'node:module'
import pdfmake from 'pdfmake'
import type { TDocumentDefinitions, TFontFamilyTypes } from 'pdfmake/interfaces'
import { printable } from './letters'

interface Fontkit {
  openSync(path: string): { hasGlyphForCodePoint(point: number): boolean }
}

const load = createRequire(import.meta.url)
// The font reader is pdfmake's own.
const fontkit: Fontkit = createRequire(load.resolve('pdfmake'))('fontkit')
const face = (style: string): ReturnType<Fontkit['openSync']> =>
  fontkit.openSync(load.resolve(`@expo-google-fonts/noto-serif/${style}/NotoSerif_${style}.ttf`))

/** Opened once for all documents, since reading their tables takes longer than setting a sheet. */
const Noto = {
  normal: face('400Regular'),
  bold: face('700Bold'),
  italics: face('400Regular_Italic'),
  bolditalics: face('700Bold_Italic'),
}

// pdfmake hands an opened font on to PDFKit, which takes one, though its types speak only of files.
pdfmake.setFonts({ Noto: Noto as unknown as TFontFamilyTypes })
pdfmake.setUrlAccessPolicy(() => false)
pdfmake.setLocalAccessPolicy(() => false)

/** The italic has the fewest letters of the four styles. */
const inFont = (letter: string): boolean => Noto.italics.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0)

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
