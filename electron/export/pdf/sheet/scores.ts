import type { Content } from 'pdfmake/interfaces'
import { type Art, FORMS, TECHNIQUES } from '#shared/arts'
import type { ScoreView } from '#shared/views/sheet'
import { scoreText, xpText } from '../../sheet-words'
import { type Column, type Ledger, ledgers } from '../ledger'
import { ASIDE, SMALL } from '../styles'
import { bar, BAR_WIDTH } from '../pieces'
import type { Section } from './section'

const COLUMNS: Column[] = [
  { label: 'Score', width: 26, alignment: 'center' },
  { width: BAR_WIDTH },
  { label: 'xp', width: 30, alignment: 'right' },
]

const row = (one: ScoreView): Content[] => [
  { text: [one.name, one.speciality ? { ...ASIDE, text: `  ${one.speciality}` } : ''] },
  { text: scoreText(one), bold: true },
  bar(one.extra, one.step),
  { ...SMALL, text: xpText(one), marginTop: 1.6 },
]

export const arts: Section = (sheet, width) => {
  const list = (title: string, names: readonly Art[]): Ledger => ({
    title,
    columns: COLUMNS,
    rows: names.map((name) => (sheet.arts[name] ? row(sheet.arts[name]) : [name])),
  })
  if (sheet.kind !== 'magus' && !Object.keys(sheet.arts).length) return []
  const lists = [list('Techniques', TECHNIQUES), list('Forms', FORMS.slice(0, 5)), list('', FORMS.slice(5))]
  return { unbreakable: true, stack: [ledgers(lists, width)] }
}

/** A short list is ruled on, for the Abilities that play will bring. */
const FEWEST_ROWS = 8

export const abilities: Section = (sheet, width) => {
  const length = Math.max(FEWEST_ROWS, Math.ceil(sheet.abilities.length / 2))
  const list = (title: string, from: number): Ledger => ({
    title,
    columns: COLUMNS,
    rows: Array.from({ length }, (_, index) => sheet.abilities[from + index]).map((one) =>
      one ? row(one) : [],
    ),
  })
  return ledgers([list('Abilities', 0), list('', length)], width)
}
