import type { Content } from 'pdfmake/interfaces'
import { formatArts } from '#shared/arts'
import type { SpellView } from '#shared/views/sheet'
import { signed } from '#shared/words'
import { byForm, dotted } from '../../sheet-words'
import { ASIDE, SMALL } from '../look'
import { titled } from '../pieces'
import type { Section } from './section'

const FIGURES_WIDTH = 170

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
            { text: signed(spell.castingTotal), bold: true },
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
    { ...SMALL, text: spell.casting.terms.map(({ label, value }) => `${label} ${signed(value)}`).join(', ') },
  ],
})

/** Each spell with what it does and how its casting total is made. */
export const grimoire: Section = ({ spells, spellLines, sigil }, width) => [
  {
    ...ASIDE,
    marginTop: 5,
    text: dotted([sigil && `Sigil: ${sigil}`, 'Casting totals are before die and aura']),
  },
  byForm(spells).map((group) =>
    titled(
      group.form,
      width,
      group.spells.map((spell) => entry(spell, spellLines?.[spell.name], width)),
    ),
  ),
]
