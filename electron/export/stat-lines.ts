import { formatArts } from '#shared/arts'
import { BODY_BLOCKS } from '#shared/views/combat'
import { type Block, blockTexts, type Sheet } from '#shared/views/sheet'
import { termsInWords, type TotalGroup } from '#shared/views/sheet-totals'
import { characteristicsText, personalityTexts } from '#shared/views/sheet-words'
import { plain, signed } from '#shared/words'
import { penetrationText, scoreText, vitals, workText } from './sheet-words'

/** One paragraph of a stat block. */
export interface StatLine {
  label: string
  text: string
}

const line = (label: string, items: readonly string[], between = ', '): StatLine[] =>
  items.length ? [{ label, text: items.join(between) }] : []

/** A table as running text. Totals are named by their headings, and words speak for themselves. */
const runIn = (block: Block): StatLine[] =>
  line(
    block.title,
    blockTexts(block).map(([name, ...cells], row) => {
      const named = cells.length > 1
      const rest = cells.flatMap((text, index) => {
        const heading =
          named && typeof block.rows[row]?.[index + 1] === 'object' && block.headings?.[index + 1]
        return text ? (heading ? `${heading}\u00a0${text}` : text) : []
      })
      return rest.length ? `${name}${named ? ':' : ''} ${rest.join(', ')}` : (name ?? '')
    }),
    block.title === BODY_BLOCKS.combat ? '\n' : '; ',
  )

const groupLine = ({ id, title, totals }: TotalGroup): StatLine[] =>
  line(
    title,
    totals.map(
      (sum) =>
        `${sum.label}\u00a0${(id === 'rolls' ? signed : plain)(sum.value)}${sum.terms.length ? ` (${termsInWords(sum)})` : ''}`,
    ),
    '; ',
  )

/** What a sheet's boxes and tables show, for a layout that has no room for them. */
export const figureLines = (sheet: Sheet): StatLine[] => [
  ...line(
    'Characteristics',
    [
      characteristicsText(sheet),
      vitals(sheet)
        .filter(({ value }) => value)
        .map(({ label, value }) => `${label} ${value}`)
        .join(', '),
    ],
    ' · ',
  ),
  ...line(
    'Arts',
    Object.values(sheet.arts).map((art) => `${art.name.slice(0, 2)} ${scoreText(art)}`),
  ),
  ...sheet.blocks.filter(({ title }) => title === BODY_BLOCKS.combat).flatMap(runIn),
]

/** The rest of a sheet but for its notes. */
export const statLines = (sheet: Sheet): StatLine[] => [
  ...line(
    'Virtues',
    sheet.virtues.map(({ name }) => name),
    '; ',
  ),
  ...line(
    'Flaws',
    sheet.flaws.map(({ name }) => name),
    '; ',
  ),
  ...line('Personality', personalityTexts(sheet)),
  ...line('Sigil', sheet.sigil ? [sheet.sigil] : []),
  ...line(
    'Abilities',
    sheet.abilities.map(
      (one) => `${one.name}\u00a0${scoreText(one)}${one.speciality ? ` (${one.speciality})` : ''}`,
    ),
  ),
  ...line(
    'Spells',
    sheet.spells.map((spell) => {
      const mastery = spell.mastery
        ? [`, Mastery\u00a0${spell.mastery}`, ...spell.masteryAbilities].join(', ')
        : ''
      const penetration = spell.penetration ? `, Pen\u00a0${penetrationText(spell)}` : ''
      return `${spell.name} (${formatArts(spell)} ${spell.level}, ${signed(spell.casting.value)}${penetration}${mastery})`
    }),
    '; ',
  ),
  ...(sheet.totals?.groups ?? []).flatMap(groupLine),
  ...sheet.blocks.filter(({ title }) => title !== BODY_BLOCKS.combat).flatMap(runIn),
  ...line(
    'Work in hand',
    sheet.projects.map((work) => `${work.label}: ${workText(work)}`),
    '; ',
  ),
]

export const penaltyText = (penalty: number | null): string => (penalty === null ? '' : plain(penalty))
