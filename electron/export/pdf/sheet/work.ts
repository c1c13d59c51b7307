import { workText } from '../../sheet-words'
import { ledgers } from '../ledger'
import { bar } from '../pieces'
import type { Section } from './section'

const BAR = 80

export const work: Section = ({ projects }, width) => {
  const rows = projects.map((one) => [one.label, workText(one), bar(one.points, one.needed, BAR)])
  const columns = [{ width: 130, alignment: 'right' as const }, { width: BAR }]
  return rows.length ? ledgers([{ title: 'Work in hand', columns, rows }], width) : []
}
