import { characteristicsText, personalityTexts } from '#shared/views/sheet-words'
import { formatArts } from '#shared/arts'
import { KIND_NAMES } from '#shared/character'
import { type Block, blockTexts, type ScoreView, type Sheet } from '#shared/views/sheet'
import { totalBlocks } from '#shared/views/total-blocks'
import { counted, signed } from '#shared/words'
import { table } from './output'

const line = (label: string, items: string[]): string[] =>
  items.length ? [`${label}: ${items.join(', ')}`] : []

const scores = (heading: string, rows: ScoreView[]): string[] =>
  rows.length
    ? [
        '',
        table([
          [heading, 'Score', '', 'xp'],
          ...rows.map(({ name, speciality, score, bonus, xp }) => [
            speciality ? `${name} (${speciality})` : name,
            score,
            bonus ? signed(bonus) : '',
            xp,
          ]),
        ]),
      ]
    : []

const spells = (sheet: Sheet): string[] =>
  sheet.spells.length
    ? [
        '',
        table([
          ['Spell', 'Arts', 'Level', 'Casting', 'Penetration'],
          ...sheet.spells.map((spell) => [
            spell.name,
            formatArts(spell),
            spell.level,
            spell.casting.value,
            spell.penetration?.value ?? '',
          ]),
        ]),
      ]
    : []

const block = (one: Block): string[] => [
  '',
  one.title,
  table([...(one.headings ? [one.headings] : []), ...blockTexts(one)]),
  ...(one.note ? [one.note] : []),
]

export const sheetText = (sheet: Sheet, season: string): string => {
  const { facts, age, apparentAge, decrepitude, warping, notation } = sheet
  const who = [
    KIND_NAMES[sheet.kind],
    facts.house ?? facts.role,
    age !== null && `age ${age}`,
    apparentAge !== null && apparentAge !== age && `looks ${apparentAge}`,
    !sheet.alive && 'dead',
  ]
  return [
    `${sheet.name}, ${season}`,
    who.filter(Boolean).join(', '),
    '',
    characteristicsText(sheet),
    Object.entries({ Decrepitude: decrepitude, [notation.warping]: warping })
      .filter(([label]) => label)
      .map(([label, { score, points }]) =>
        notation.plainPoints ? `${label} ${points}` : `${label} ${score} (${counted(points, 'point')})`,
      )
      .join(', '),
    ...line(
      'Virtues',
      sheet.virtues.map(({ name }) => name),
    ),
    ...line(
      'Flaws',
      sheet.flaws.map(({ name }) => name),
    ),
    ...line('Personality', personalityTexts(sheet)),
    ...line('Sigil', sheet.sigil ? [sheet.sigil] : []),
    ...line(
      'Wound ranges',
      sheet.condition.ranges.map(({ name, damage }) => `${name} ${damage}`),
    ),
    ...scores('Art', Object.values(sheet.arts)),
    ...scores('Ability', sheet.abilities),
    ...spells(sheet),
    ...[...totalBlocks(sheet), ...sheet.blocks].flatMap(block),
  ].join('\n')
}
