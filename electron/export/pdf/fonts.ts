import { createRequire } from 'node:module'
import pdfmake from 'pdfmake'
import type { TFontFamilyTypes } from 'pdfmake/interfaces'
import { sumOf } from '#shared/collections'
import { oncePer } from '#shared/once'

interface Face {
  ascent: number
  unitsPerEm: number
  hasGlyphForCodePoint(point: number): boolean
  layout(text: string, features?: unknown): GlyphRun
}

/** As much of a shaped word as PDFKit reads. */
interface GlyphRun {
  glyphs: unknown[]
  positions: { xAdvance: number }[]
  readonly advanceWidth: number
}

class CopiedRun implements GlyphRun {
  readonly glyphs: GlyphRun['glyphs']
  readonly positions: GlyphRun['positions']

  constructor({ glyphs, positions }: GlyphRun) {
    this.glyphs = glyphs
    this.positions = positions.map((position) => Object.assign({}, position))
  }

  get advanceWidth(): number {
    return sumOf(this.positions, ({ xAdvance }) => xAdvance)
  }
}

const load = createRequire(import.meta.url)
// The font reader is pdfmake's own.
const fontkit: { openSync(path: string): Face } = createRequire(load.resolve('pdfmake'))('fontkit')

const ttf = (name: string, family: string, style: string): string =>
  load.resolve(`@expo-google-fonts/${name}/${style}/${family}_${style}.ttf`)
const woff = (script: string, weight: number): string =>
  load.resolve(`@fontsource/noto-serif-${script}/files/noto-serif-${script}-${script}-${weight}-normal.woff`)

export const MAIN_FONT = 'Noto'

/** PDFKit shapes each word anew for each document, and scales its positions in place. So it is given copies. */
const keepingWords = (font: Face): Face => {
  const shape = font.layout.bind(font)
  const shaped = new Map<string, GlyphRun>()
  font.layout = (text, features) => {
    return features ? shape(text, features) : new CopiedRun(oncePer(shaped, text, () => shape(text)))
  }
  return font
}

const face = (style: string): Face => keepingWords(fontkit.openSync(ttf('noto-serif', 'NotoSerif', style)))

/** Opened once for all documents, since reading their tables takes longer than setting a sheet. */
const main = {
  normal: face('400Regular'),
  bold: face('700Bold'),
  italics: face('400Regular_Italic'),
  bolditalics: face('700Bold_Italic'),
}

/** How far the baseline lies below the top of a line, in ems. */
export const ASCENT = main.normal.ascent / main.normal.unitsPerEm

interface Script {
  font: string
  letters: RegExp
  normal: string
  bold: string
  opened?: Face
}

/** These files are read only when a text has their letters. The scripts have no italics. */
const SCRIPTS: Script[] = [
  {
    font: 'Hebrew',
    letters: /\p{scx=Hebrew}/u,
    normal: ttf('noto-serif-hebrew', 'NotoSerifHebrew', '400Regular'),
    bold: ttf('noto-serif-hebrew', 'NotoSerifHebrew', '700Bold'),
  },
  {
    font: 'Arabic',
    letters: /\p{scx=Arabic}/u,
    normal: ttf('noto-naskh-arabic', 'NotoNaskhArabic', '400Regular'),
    bold: ttf('noto-naskh-arabic', 'NotoNaskhArabic', '700Bold'),
  },
  {
    font: 'Armenian',
    letters: /\p{scx=Armenian}/u,
    normal: woff('armenian', 400),
    bold: woff('armenian', 700),
  },
  {
    font: 'Georgian',
    letters: /\p{scx=Georgian}/u,
    normal: woff('georgian', 400),
    bold: woff('georgian', 700),
  },
]

pdfmake.setFonts({
  // pdfmake hands an opened font on to PDFKit, which takes one, though its types speak only of files.
  [MAIN_FONT]: main as unknown as TFontFamilyTypes,
  ...Object.fromEntries(
    SCRIPTS.map(({ font, normal, bold }) => [font, { normal, bold, italics: normal, bolditalics: bold }]),
  ),
})
pdfmake.setUrlAccessPolicy(() => false)
pdfmake.setLocalAccessPolicy((path) => SCRIPTS.some(({ normal, bold }) => path === normal || path === bold))

/** The font that has a letter, if any has. */
export const fontOf = (letter: string): string | undefined => {
  const point = letter.codePointAt(0) ?? 0
  // The italic has the fewest letters of the four styles.
  if (main.italics.hasGlyphForCodePoint(point)) return MAIN_FONT
  return SCRIPTS.find(
    (script) =>
      script.letters.test(letter) &&
      (script.opened ??= fontkit.openSync(script.normal)).hasGlyphForCodePoint(point),
  )?.font
}
