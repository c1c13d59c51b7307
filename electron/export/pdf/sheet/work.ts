import type { Content } from 'pdfmake/interfaces'
import type { Sheet } from '#shared/views/sheet'
import { plain } from '#shared/words'
import { ownVis, workText } from '../../sheet-words'
import { ledgers } from '../ledger'
import { bar, titled } from '../pieces'
import type { Section } from './section'

const BAR = 80

const inHand = ({ projects }: Sheet, width: number): Content => {
  const rows = projects.map((one) => [one.label, workText(one), bar(one.points, one.needed, BAR)])
  const columns = [{ width: 130, alignment: 'right' as const }, { width: BAR }]
  return rows.length ? ledgers([{ title: 'Work in hand', columns, rows }], width) : []
}

const vis = (sheet: Sheet, width: number): Content => {
  const text = ownVis(sheet).flatMap(({ art, pawns }) => [
    `${art}\u00a0`,
    { text: `${plain(pawns)}        `, bold: true },
  ])
  return text.length ? titled('Own vis', width, [{ text }], 'in pawns') : []
}

export const work: Section = (sheet, width) => [inHand(sheet, width), vis(sheet, width)]
