import { FORMS, shortArt, TECHNIQUES } from '../arts'
import type { Block, Sheet } from './sheet'
import { type PairTable, termsInWords, type TotalGroup } from './sheet-totals'

/** A sheet's totals as tables for paper, where nothing can be clicked, so each has its terms beside it. */

const pairBlock = ({ title, note, totals }: PairTable): Block => ({
  title,
  note,
  headings: ['Technique', ...FORMS.map(shortArt)],
  rows: TECHNIQUES.map((technique, row) => [technique, ...(totals[row] ?? [])]),
})

export const groupBlock = ({ id, title, note, totals }: TotalGroup): Block => ({
  title,
  note,
  headings: ['What', 'Total', 'Made of'],
  rows: totals.map((sum) => [sum.label, sum, termsInWords(sum)]),
  signed: id === 'rolls',
})

export const totalBlocks = ({ totals }: Sheet): Block[] =>
  totals ? [...totals.pairs.map(pairBlock), ...totals.groups.map(groupBlock)] : []
