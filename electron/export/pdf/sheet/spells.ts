import type { Content } from 'pdfmake/interfaces'
import { formatArts } from '#shared/arts'
import type { SpellView } from '#shared/views/sheet'
import { signed } from '#shared/words'
import { byForm, penetrationText, SPELL_NOTE, spellRemarks } from '../../sheet-words'
import { type Column, type Ledger, ledgers, roomFor } from '../ledger'
import { ASIDE, COLOUR } from '../styles'
import type { Section } from './section'

const FORM_WIDTH = 47
/** A list of up to so many moves to the next page whole, so that a player has it all in view. */
const KEPT_TOGETHER = 16

const FIGURES: Column[] = [
  { label: 'Arts', width: 42 },
  { label: 'Level', width: 20, alignment: 'center' },
  { label: 'Casting', width: 28, alignment: 'center' },
  { label: 'Pen.', width: 22, alignment: 'center' },
  { label: 'Mastery', width: 32, alignment: 'center' },
  { label: 'Range', width: 42 },
  { label: 'Duration', width: 54 },
  { label: 'Target', width: 39 },
]

const row = (spell: SpellView, index: number): Content[] => [
  index ? '' : { text: spell.form, bold: true, color: COLOUR.accent },
  { text: [spell.name, { ...ASIDE, text: `  ${spellRemarks(spell)}` }] },
  formatArts(spell),
  `${spell.level}`,
  { text: signed(spell.casting.value), bold: true },
  { text: penetrationText(spell), bold: true },
  `${spell.mastery || ''}`,
  ...[spell.range?.replace(/^Arcane Connection$/, 'Arcane'), spell.duration, spell.target].map(
    (text = '') => ({ text, fontSize: 7.5, marginTop: 1 }),
  ),
]

export const spells: Section = (sheet, width) => {
  const forms = byForm(sheet.spells)
  if (!forms.length) return []
  const name = {
    width: roomFor(FIGURES, width - FORM_WIDTH),
  }
  const listed = forms.flatMap((group) => group.spells)
  const list: Ledger = {
    title: 'Spells',
    columns: [name, ...FIGURES],
    rows: forms.flatMap((group) => group.spells.map(row)),
    groups: forms.map(({ form }) => listed.findIndex((spell) => spell.form === form)),
  }
  return {
    unbreakable: listed.length <= KEPT_TOGETHER,
    stack: [ledgers([list], width), { ...ASIDE, text: SPELL_NOTE, marginTop: 1.5 }],
  }
}
