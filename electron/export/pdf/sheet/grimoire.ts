import type { Content } from 'pdfmake/interfaces'
import { formatArts } from '#shared/arts'
import type { SpellView } from '#shared/views/sheet'
import { termsInWords } from '#shared/views/sheet-totals'
import { signed } from '#shared/words'
import { byForm, dotted, penetrationText } from '../../sheet-words'
import { ASIDE, SMALL } from '../styles'
import { titled } from '../pieces'
import type { Section } from './section'

const FIGURES_WIDTH = 230

const entry = (spell: SpellView, does: string | undefined, width: number): Content => ({
  unbreakable: true,
  margin: [0, 3, 0, 3],
  stack: [
    {
      columns: [
        { width: width - FIGURES_WIDTH, text: spell.name, bold: true, fontSize: 10 },
        {
          width: FIGURES_WIDTH,
          alignment: 'right',
          fontSize: 10,
          text: [
            `${formatArts(spell)} ${spell.level} · casting `,
            { text: signed(spell.casting.value), bold: true },
            spell.penetration ? [' · Penetration ', { text: penetrationText(spell), bold: true }] : '',
          ],
        },
      ],
    },
    {
      ...ASIDE,
      text: dotted([
        spell.range,
        spell.duration,
        spell.target,
        spell.ritual && 'Ritual',
        spell.focus && 'in focus',
        spell.mastery > 0 && `Mastery ${spell.mastery}`,
        spell.masteryAbilities.join(', '),
      ]),
    },
    { text: [does, spell.notes].filter(Boolean).join(' ') },
    {
      ...SMALL,
      text: dotted([
        `Casting: ${termsInWords(spell.casting)}`,
        spell.penetration && `Penetration: ${termsInWords(spell.penetration)}`,
      ]),
    },
  ],
})

/** Each spell with what it does and how its casting total is made. */
export const grimoire: Section = ({ spells, spellLines, sigil }, width) => [
  {
    ...ASIDE,
    marginTop: 5,
    text: dotted([sigil && `Sigil: ${sigil}`, 'Casting and Penetration are before die and aura']),
  },
  byForm(spells).map((group) =>
    titled(
      group.form,
      width,
      group.spells.map((spell) => entry(spell, spellLines?.[spell.name], width)),
    ),
  ),
]
