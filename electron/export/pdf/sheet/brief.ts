import type { Content } from 'pdfmake/interfaces'
import { BODY_BLOCKS } from '#shared/views/combat'
import { standing } from '../../sheet-words'
import { figureLines, penaltyText, type StatLine, statLines } from '../../stat-lines'
import { ASIDE, COLOUR, HEADING, SMALL, SPACE } from '../look'
import { boxes, rule } from '../pieces'
import { blockTable } from './blocks'
import type { Section } from './section'

const paragraphs = (lines: readonly StatLine[], fontSize: number): Content[] =>
  lines.map(({ label, text }) => ({
    fontSize,
    marginTop: fontSize / 4,
    text: [{ text: `${label}${text.includes('\n') ? '\n' : '  '}`, bold: true, color: COLOUR.accent }, text],
  }))

/** Fatigue and wounds in two lines, to tick. */
const tracks: Section = ({ condition }, width) => {
  const track = (cells: [label: string, count: number, ticked: number][]): Content => ({
    marginTop: 3,
    columns: cells.map(([label, count, ticked]) => ({
      width: width / cells.length,
      columns: [
        { width: count * 11 + 1, stack: [boxes(count, ticked)] },
        { ...SMALL, text: label, marginTop: 1 },
      ],
    })),
  })
  return [
    track(
      condition.fatigue
        .slice(1)
        .map(({ name, penalty }, index) => [
          `${name} ${penaltyText(penalty)}`,
          1,
          condition.fatigueLost - index,
        ]),
    ),
    track(
      condition.ranges.map(({ name, damage, penalty, taken }) => [
        `${name} ${damage}${penalty ? ` (${penaltyText(penalty)})` : ''}`,
        penalty ? 3 : 1,
        taken,
      ]),
    ),
  ]
}

/** The height of a Letter page, the shorter, that is left under the boxes; and what the Arts and a weapon take of it. */
const HEIGHT = { left: 470, arts: 95, weapon: 13.5 }
const FONT_SIZES = [9, 8.5, 8, 7.5, 7, 6.5, 6, 5.5, 5]

/** Combat, the tracks, and the rest as running text in the largest type that fits the page. */
export const brief: Section = (sheet, width, imprint) => {
  const combat = sheet.blocks.filter(({ title }) => title === BODY_BLOCKS.combat)
  const lines = statLines(sheet)
  const hasArts = sheet.kind === 'magus' || Object.keys(sheet.arts).length > 0
  const room = HEIGHT.left - (hasArts ? HEIGHT.arts : 0) - HEIGHT.weapon * (combat[0]?.rows.length ?? 0)
  // A letter of this face is about half as wide as its size, and a line 1.36 times as high.
  const heightAt = (size: number): number =>
    lines.reduce(
      (sum, { label, text }) =>
        sum + size * (0.25 + 1.36 * Math.ceil(((label.length + text.length) * size * 0.53) / width)),
      0,
    )
  const size = FONT_SIZES.find((one) => heightAt(one) <= room) ?? Math.min(...FONT_SIZES)
  return [
    combat.map((block) => blockTable(block, width)),
    tracks(sheet, width, imprint),
    { marginTop: SPACE / 2, stack: paragraphs(lines, size) },
  ]
}

/** Longer than this, a card might not fit a page, and must be allowed to break. */
const LONGEST_CARD = 4000

/** One of several to a page. */
export const card: Section = (sheet, width, imprint) => {
  const lines = [...figureLines(sheet), ...statLines(sheet)]
  return {
    unbreakable: lines.reduce((sum, { text }) => sum + text.length, 0) < LONGEST_CARD,
    marginBottom: SPACE + 2,
    stack: [
      {
        text: [
          { ...HEADING, text: sheet.name, fontSize: 12 },
          { ...ASIDE, text: `   ${standing(sheet, imprint)}` },
        ],
      },
      rule(width),
      ...paragraphs(lines, 7.5),
      tracks(sheet, width, imprint),
    ],
  }
}
