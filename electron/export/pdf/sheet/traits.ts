import type { Content } from 'pdfmake/interfaces'
import type { Sheet, TraitView } from '#shared/views/sheet'
import { signed } from '#shared/words'
import { bySize } from '../../sheet-words'
import { ASIDE } from '../styles'
import { pencilLines, sideBySide, titled } from '../pieces'
import type { Section } from './section'

const SIZE_WIDTH = 26

const column = (title: string, width: number, lines: Content[]): Content =>
  titled(title, width, lines.length ? lines : [pencilLines(width, 2)])

const sized = (held: readonly TraitView[], width: number): Content[] =>
  bySize(held).map(({ size, names }) => ({
    marginBottom: 1,
    columnGap: 0,
    columns: [
      ...(size ? [{ ...ASIDE, width: SIZE_WIDTH, text: size, marginTop: 1 }] : []),
      { width: size ? width - SIZE_WIDTH : width, text: names.join('; ') },
    ],
  }))

const scored = (personality: Sheet['personality']): Content[] =>
  personality.map(({ name, score }) => ({ text: [`${name} `, { text: signed(score), bold: true }] }))

export const traits: Section = ({ virtues, flaws, personality, sigil }, width) =>
  sideBySide(width, [
    (share) => column('Virtues', share, sized(virtues, share)),
    (share) => column('Flaws', share, sized(flaws, share)),
    (share) =>
      column('Personality', share, [
        ...scored(personality),
        ...(sigil ? [{ text: [{ ...ASIDE, text: 'Sigil  ' }, sigil] }] : []),
      ]),
  ])
