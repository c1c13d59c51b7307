import type { Content } from 'pdfmake/interfaces'
import { sumOf } from '#shared/collections'
import { BODY_BLOCKS } from '#shared/views/combat'
import type { Sheet } from '#shared/views/sheet'
import { scoreText, standing, xpText } from '../../sheet-words'
import { figureLines, penaltyText, type StatLine, statLines } from '../../stat-lines'
import { ASIDE, COLOUR, HEADING, SMALL, SPACE } from '../styles'
import { boxes, figures, rule } from '../pieces'
import { blockTable } from './blocks'
import type { Section } from './section'
import { pairs } from './totals'

/** Names stand out from the figures and specialities that follow them. */
const bracketsSoftened = (text: string): Content[] =>
  text
    .split(/(\((?:[^()]|\([^()]*\))*\))/)
    .map((part, place) => (place % 2 ? { text: part, color: COLOUR.soft, italics: true } : part))

const paragraphs = (lines: readonly StatLine[], fontSize: number): Content[] =>
  lines.map(({ label, text }) => ({
    fontSize,
    marginTop: fontSize / 4,
    text: [
      { text: `${label}${text.includes('\n') ? '\n' : '  '}`, bold: true, color: COLOUR.accent },
      ...bracketsSoftened(text),
    ],
  }))

/** The first three wounds have more boxes. */
const TRACK_SHARES = [0.2, 0.22, 0.22, 0.21, 0.15]

/** Fatigue and wounds in two lines, to tick. */
const tracks: Section = ({ condition }, width) => {
  const track = (cells: [label: string, count: number, ticked: number][]): Content => ({
    marginTop: 3,
    columns: cells.map(([label, count, ticked], place) => ({
      width: width * (TRACK_SHARES[place] ?? 0),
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

/** The one-page layout has no type smaller than this. */
export const SMALLEST_TYPE = 8

/** The fifteen Arts in one row of boxes. */
export const artsRow: Section = ({ arts }, width) => {
  const scores = Object.values(arts).map((art) => ({
    label: art.name.slice(0, 2),
    value: scoreText(art),
    note: xpText(art),
  }))
  return scores.length ? { marginTop: 4, stack: [figures(scores, width, COLOUR.wash, 11)] } : []
}

const TABLES: readonly string[] = [BODY_BLOCKS.combat, BODY_BLOCKS.resistance]

/** A sheet with no Arts and less text than this has room for larger type. */
const SHORT_TEXT = 2000

const runningText = (sheet: Sheet): Content[] => {
  const lines = statLines({ ...sheet, blocks: sheet.blocks.filter(({ title }) => !TABLES.includes(title)) })
  const isShort = !sheet.totals?.pairs.length && lines.map(({ text }) => text).join('').length < SHORT_TEXT
  return paragraphs(lines, isShort ? 9.5 : SMALLEST_TYPE)
}

/** Combat, Magic Resistance, the tracks, and the rest as running text. */
export const brief: Section = (sheet, width, imprint) => [
  sheet.blocks.filter(({ title }) => TABLES.includes(title)).map((block) => blockTable(block, width)),
  tracks(sheet, width, imprint),
  { marginTop: SPACE / 2, stack: runningText(sheet) },
  sheet.leftOut
    ? {
        ...ASIDE,
        marginTop: 3,
        text: `Left out to fit one page: ${sheet.leftOut.join('; ')}. The full sheet has them.`,
      }
    : [],
]

/** Longer than this, a card might not fit a page, and must be allowed to break. */
const LONGEST_CARD = 4000

/** One of several to a page. */
export const card: Section = (sheet, width, imprint) => {
  const lines = [...figureLines(sheet), ...statLines(sheet)]
  return {
    unbreakable: sumOf(lines, ({ text }) => text.length) < LONGEST_CARD,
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
      pairs(sheet, width, imprint),
      tracks(sheet, width, imprint),
    ],
  }
}
