import { createRequire } from 'node:module'
import bidiFactory from 'bidi-js'
import { ASCENT, fontOf, MAIN_FONT } from './fonts'

/**
 * pdfmake knows neither fallback fonts nor right-to-left text. So a text in other scripts is cut into runs of
 * one font and one direction, pdfmake wraps those in reading order, and each line is reordered as it is drawn.
 */

const bidi = bidiFactory()

export interface Run {
  text: string
}

/** pdfmake carries a run's own properties through to the pieces of a line. */
interface Directed {
  /** Its embedding level in Unicode's bidirectional algorithm. Odd levels read from the right. */
  level: number
  inRightToLeft: boolean
  opensParagraph: boolean
}

export const hasOtherScript = (text: string): boolean =>
  (text.match(/[^\0-\u052f]/gu) ?? []).some((letter) => (fontOf(letter) ?? MAIN_FONT) !== MAIN_FONT)

const RIGHT_TO_LEFT = /(?=\p{L})[\p{scx=Hebrew}\p{scx=Arabic}]/gu
/** What parts the items of one of our own captions. Each item keeps its place, whatever its script. */
const SEPARATOR = '·'

/** The page is in English, so a sentence that merely opens with a Hebrew name still reads from the left. */
const levelsOf = (paragraph: string): { levels: Uint8Array; inRightToLeft: boolean } => {
  const count = (letters: RegExp): number => paragraph.match(letters)?.length ?? 0
  const mostly = count(RIGHT_TO_LEFT) * 2 > count(/\p{L}/gu) && !paragraph.includes(SEPARATOR)
  const { levels, paragraphs } = bidi.getEmbeddingLevels(
    paragraph.replaceAll(SEPARATOR, 'a'),
    mostly ? 'auto' : 'ltr',
  )
  return { levels, inRightToLeft: paragraphs[0]?.level === 1 }
}

/**
 * The font shapes and turns a Hebrew or Arabic word by itself. It would turn Arabic digits too, and would not
 * turn punctuation, so every other character stands alone. Only Latin, Greek and Cyrillic words need no care.
 */
const PIECE = /(?:(?=\p{L})[\p{scx=Hebrew}\p{scx=Arabic}][\p{M}\u200c]*)+|[^\p{M}]\p{M}*|\p{M}+/gu

/** The runs of one text, cut wherever the font or the direction changes. */
export const inScripts = <Styled extends Run>(runs: readonly Styled[]): Styled[] => {
  const paragraphs = runs
    .map(({ text }) => text)
    .join('')
    .split(/(?<=\n)/)
  const directions = paragraphs.flatMap((paragraph) => {
    const { levels, inRightToLeft } = levelsOf(paragraph)
    return [...levels].map((level, at): Directed => ({ level, inRightToLeft, opensParagraph: at === 0 }))
  })
  let at = 0
  return runs.flatMap((run) => {
    const cut: (Styled & Partial<Directed> & { font: string })[] = []
    for (const [text] of run.text.matchAll(PIECE)) {
      const next = { ...run, ...directions[at], text, font: fontOf(text) ?? MAIN_FONT }
      const last = cut.at(-1)
      const joins =
        last?.font === next.font &&
        last.level === next.level &&
        !next.opensParagraph &&
        !isTurned(next) &&
        next.font !== 'Arabic'
      if (last && joins) last.text += text
      else cut.push(next)
      at += text.length
    }
    return cut
  })
}

const isTurned = ({ level = 0 }: Partial<Directed>): boolean => level % 2 === 1

interface Inline extends Run, Partial<Directed> {
  x: number
  width: number
  fontSize: number
  trailingCut: number
  alignment: string
}

interface Line {
  inlines: Inline[]
  maxWidth: number
  lastLineInParagraph: boolean
  newLineForced?: boolean
  getWidth(): number
  clone(): Line
}

/** A line as it is seen. A right-to-left paragraph of several lines is set against the right margin. */
const reordered = (line: Line): Line => {
  const { inlines } = line
  const [first] = inlines
  if (!first || !inlines.some(({ level }) => level)) return line
  const wraps = !first.opensParagraph || !(line.lastLineInParagraph || line.newLineForced)
  const flushRight = first.inRightToLeft && wraps && first.alignment === 'left'
  let x = first.x + (flushRight ? line.maxWidth - line.getWidth() : 0)
  const order = bidi.getReorderedIndices('a'.repeat(inlines.length), {
    levels: Uint8Array.from(inlines, ({ level = 0 }) => level),
    paragraphs: [{ start: 0, end: inlines.length - 1, level: first.inRightToLeft ? 1 : 0 }],
  })
  const placed = order
    .flatMap((place) => inlines[place] ?? [])
    .map((inline) => {
      const text = (isTurned(inline) && bidi.getMirroredCharacter(inline.text)) || inline.text
      // Hebrew alone would stand higher than the Latin in the next cell.
      const seen = { ...inline, text, x, baseline: ASCENT * inline.fontSize }
      x += inline.width - (inline === inlines.at(-1) ? inline.trailingCut : 0)
      return seen
    })
  return Object.assign(line.clone(), { inlines: placed })
}

// pdfmake has no hook between wrapping a line and drawing it, so the drawing is wrapped.
const renderer: { renderLine(line: Line, x: number, y: number): void } = createRequire(import.meta.url)(
  'pdfmake/js/Renderer.js',
).default.prototype
const { renderLine } = renderer
renderer.renderLine = function (line, x, y) {
  renderLine.call(this, reordered(line), x, y)
}
