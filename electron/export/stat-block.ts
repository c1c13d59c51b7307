import { findTrait } from '#rules/catalogue/index'
import { formatArts } from '#shared/arts'
import { CHARACTERISTICS, KIND_NAMES } from '#shared/character'
import type { Power } from '#shared/power'
import type { Gear } from '#shared/topics/combat'
import { BODY_BLOCKS } from '#shared/views/combat'
import {
  blockTexts,
  type Progress,
  type ScoreView,
  type Sheet,
  type SpellView,
  type TraitView,
} from '#shared/views/sheet'
import { personalityTexts } from '#shared/views/sheet-words'
import { capitalised, counted, plain, signed } from '#shared/words'
import { heading, paragraphs, text } from './markdown/text'
import type { PrintedSheet } from './printed-sheet'
import { scoreText } from './sheet-words'

/** A character as the 5th edition's books print one, with the points toward each next score in brackets. */

type Line = [label: string, text: string | string[] | undefined]

const toward = (extra: number | undefined): string => (extra ? ` (${extra})` : '')
const points = ({ score, extra }: Progress): string => `${score}${toward(extra)}`

const ability = (one: ScoreView): string =>
  `${one.name} ${scoreText(one)}${toward(one.extra)}${one.speciality ? ` (${one.speciality})` : ''}`

const trait = ({ name, size }: TraitView): string => {
  const [only, other] = findTrait(name)?.entry.sizes ?? []
  return size && (other || size !== only) ? `${name} (${capitalised(size)})` : name
}

/** The books run the two lists together, which tells them apart only for those who know every name. */
const traits = ({ virtues, flaws }: Sheet): Line[] => {
  const [good, bad] = [virtues, flaws].map((held) => held.map(trait).join(', '))
  return [...virtues, ...flaws].every(({ name, kind }) => findTrait(name)?.entry.kind === kind)
    ? [['Virtues and Flaws', [good, bad].filter(Boolean).join('; ')]]
    : [
        ['Virtues', good],
        ['Flaws', bad],
      ]
}

const spell = (one: SpellView): string => {
  const abilities = one.masteryAbilities.length ? ` (${one.masteryAbilities.join(', ')})` : ''
  const mastery = one.mastery ? `, Mastery ${one.mastery}${abilities}` : ''
  const notes = one.notes ? `, ${one.notes}` : ''
  return `${one.name} (${formatArts(one)} ${one.level}/${signed(one.castingTotal)})${mastery}${notes}`
}

const gear = ({ name, count = 1, stowed, load }: Gear): string => {
  const remarks = [stowed && 'not carried', load !== undefined && `load ${load}`].filter(Boolean).join(', ')
  return `${name}${count > 1 ? ` ×${count}` : ''}${remarks && ` (${remarks})`}`
}

const power = ({ name, cost, initiative, form, effect }: Power): string =>
  `${name}, ${counted(cost, 'point')}, Init ${signed(initiative)}${form ? `, ${form}` : ''}${effect && `: ${effect.replace(/\s+/g, ' ')}`}`

const rowsOf = (sheet: Sheet, title: string): string[][] =>
  sheet.blocks.filter((block) => block.title === title).flatMap(blockTexts)

const fighting = (sheet: Sheet): Line[] => {
  const ways = rowsOf(sheet, BODY_BLOCKS.combat)
  const figures = ['Init', 'Attack', 'Defense', 'Damage']
  const { fatigue, ranges } = sheet.condition
  return [
    [
      'Combat',
      ways.map(
        ([name, ...cells]) =>
          `${name}: ${figures.map((label, at) => `${label} ${cells[at] || 'n/a'}`).join(', ')}`,
      ),
    ],
    ['Soak', ways[0]?.at(-1)],
    [
      'Fatigue Levels',
      fatigue
        .map(({ name, penalty }, at) => (at ? (penalty === null ? name : plain(penalty)) : 'OK'))
        .join(', '),
    ],
    [
      'Wound Penalties',
      ranges.map(({ name, penalty, damage }) => `${penalty ? plain(penalty) : name} (${damage})`).join(', '),
    ],
  ]
}

const linesOf = (sheet: PrintedSheet): Line[] => {
  const { facts, age, apparentAge, confidence, notation } = sheet
  const lines: Line[] = [
    ['Character Type', KIND_NAMES[sheet.kind]],
    ['House', facts.house],
    ['Role', facts.role],
    ['Player', sheet.player],
    [`${facts.alignedWith ?? ''} Might`.trim(), facts.might ? `${facts.might}` : ''],
    [
      'Characteristics',
      CHARACTERISTICS.map(
        (name) =>
          `${capitalised(name)} ${signed(sheet.characteristics[name])}${toward(sheet.agingPoints[name])}`,
      ).join(', '),
    ],
    ['Size', signed(sheet.size)],
    ['Age', age === null ? '' : `${age} (${apparentAge ?? age})`],
    ['Decrepitude', points(sheet.decrepitude)],
    notation.plainPoints
      ? ['Twilight Points', notation.warping && `${sheet.warping.points}`]
      : ['Warping Score', notation.warping && points(sheet.warping)],
    ['Confidence Score', confidence ? `${confidence.score} (${confidence.points})` : ''],
    ...traits(sheet),
    ['Personality Traits', personalityTexts(sheet).join(', ')],
    ['Reputations', sheet.reputations.map((one) => `${one.content} ${points(one)} (${one.type})`).join(', ')],
    ...fighting(sheet),
    ['Abilities', sheet.abilities.map(ability).join(', ')],
    [
      'Arts',
      Object.values(sheet.arts)
        .map((art) => `${art.name.slice(0, 2)} ${scoreText(art)}${toward(art.extra)}`)
        .join(', '),
    ],
    ['Equipment', sheet.equipment.map(gear).join('; ')],
    [
      'Encumbrance',
      rowsOf(sheet, BODY_BLOCKS.equipment)
        .slice(-2)
        .reverse()
        .map(([, value], at) => (at ? `(${value})` : value))
        .join(' '),
    ],
    ['Longevity Ritual', facts.longevity ? plain(-facts.longevity) : ''],
    ['Wizard’s Sigil', sheet.sigil],
    [
      'Twilight Scars',
      rowsOf(sheet, 'Twilight Scars')
        .map(([scar]) => scar)
        .join('; '),
    ],
    ['Powers', sheet.powers?.map(power)],
    ['Spells Known', sheet.spells.map(spell)],
  ]
  return lines.filter(([, contentOf]) => contentOf?.length)
}

/** A name that could be taken for a sentence or a figure is labelled. */
const nameLine = (name: string): string =>
  /^\p{L}[\p{L}\p{M} ,'’-]{0,90}\p{L}$/u.test(name) ? name : `Name: ${name}`

const plainBlock = (sheet: PrintedSheet): string =>
  [
    nameLine(sheet.name),
    ...linesOf(sheet).map(([label, contentOf]) =>
      Array.isArray(contentOf) ? [`${label}:`, ...contentOf].join('\n') : `${label}: ${contentOf}`,
    ),
  ].join('\n')

const markdownBlock = (sheet: PrintedSheet): string =>
  paragraphs([
    heading(1, sheet.name),
    ...linesOf(sheet).map(([label, contentOf = '']) =>
      Array.isArray(contentOf)
        ? [`**${label}:**`, ...contentOf.map(text)].join('  \n')
        : `**${label}:** ${text(contentOf)}`,
    ),
  ])

export const statBlocks = (sheets: readonly PrintedSheet[], markdown: boolean): string =>
  `${sheets.map(markdown ? markdownBlock : plainBlock).join('\n\n')}\n`
