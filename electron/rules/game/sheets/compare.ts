import { tidy } from '#rules/engine/state'
import { formatArts } from '#shared/arts'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '#shared/character'
import { sumOf } from '#shared/collections'
import { BODY_BLOCKS, type Comparison } from '#shared/views/combat'
import type { ScoreView, Sheet } from '#shared/views/sheet'
import { plain, signed } from '#shared/words'

/** A label, the number that is compared if there is one, and how it is shown. */
type Figure = [label: string, value: number | null, text?: string]

const scored = ({ name, score, extra }: ScoreView): Figure => [
  name,
  score,
  extra ? `${score} (${extra})` : undefined,
]
const held = ({ name }: { name: string }): Figure => [name, null, 'yes']

const fromBlock = ({ blocks }: Sheet, title: string): Figure[] => {
  const { headings = [], rows = [] } = blocks.find((block) => block.title === title) ?? {}
  return rows.flatMap(([name, ...cells]) =>
    cells.flatMap((cell, index): Figure[] =>
      typeof cell === 'string' || typeof name !== 'string'
        ? []
        : [[`${name}: ${headings[index + 1]}`, cell.value]],
    ),
  )
}

const PARTS: Record<string, (sheet: Sheet) => Figure[]> = {
  Particulars: (sheet) => [
    ['Age', sheet.age],
    ['Apparent age', sheet.apparentAge],
    ['Size', sheet.size],
    ['Confidence Points', sheet.confidence?.points ?? null],
    ['Decrepitude points', sheet.decrepitude.points],
    ['Warping Points', sheet.warping.points],
    ['Wound and fatigue penalty', sheet.condition.penalty.value],
    ['Experience in all', tidy(sumOf([...Object.values(sheet.arts), ...sheet.abilities], ({ xp }) => xp))],
  ],
  Characteristics: ({ characteristics }) =>
    CHARACTERISTICS.map((name) => [
      CHARACTERISTIC_NAMES[name],
      characteristics[name],
      signed(characteristics[name]),
    ]),
  Arts: ({ arts }) => Object.values(arts).map(scored),
  Abilities: ({ abilities }) => abilities.map(scored),
  'Virtues and Flaws': ({ virtues, flaws }) => [...virtues, ...flaws].map(held),
  'Personality Traits': ({ personality }) =>
    personality.map(({ name, score }) => [name, score, signed(score)]),
  Reputations: ({ reputations }) =>
    reputations.map(({ content, type, score }) => [`${content} (${type})`, score]),
  'Spells and their casting totals': ({ spells }) =>
    spells.map((spell) => [
      `${spell.name}, ${formatArts(spell)} ${spell.level}`,
      spell.castingTotal,
      signed(spell.castingTotal),
    ]),
  Equipment: ({ equipment }) => equipment.map(held),
  Combat: (sheet) => fromBlock(sheet, BODY_BLOCKS.combat),
}

const shown = ([, value, text]: Figure = ['', null]): string => text ?? (value === null ? '' : plain(value))

/** Two sheets side by side: one person in two seasons, or two people. */
export const compare = (one: Sheet, other: Sheet): Comparison[] =>
  Object.entries(PARTS)
    .map(([title, figuresOf]) => {
      const [lefts, rights] = [figuresOf(one), figuresOf(other)]
      const rows = [...new Set([...lefts, ...rights].map(([label]) => label))].map((label) => {
        const [a, b] = [lefts, rights].map((figures) => figures.find(([name]) => name === label))
        const by = typeof a?.[1] === 'number' && typeof b?.[1] === 'number' ? tidy(b[1] - a[1]) : 0
        const [left, right] = [shown(a), shown(b)]
        return { label, left, right, change: by ? signed(by) : '', differs: left !== right }
      })
      return { title, rows: rows.filter(({ left, right }) => left || right) }
    })
    .filter(({ rows }) => rows.length)
