import type { Content } from 'pdfmake/interfaces'
import type { Level } from '#shared/views/combat'
import { penaltyText } from '../../stat-lines'
import { type Ledger, ledgers } from '../ledger'
import { ASIDE } from '../styles'
import { boxes } from '../pieces'
import type { Section } from './section'

const WOUND_BOXES = 6

const penaltyOf = ({ penalty }: Level): Content => ({ text: penaltyText(penalty), bold: true })

export const condition: Section = ({ condition }, width, { edition }) => {
  const note = edition === 5 ? '' : '5th edition'
  const fatigue: Ledger = {
    title: 'Fatigue',
    note,
    columns: [
      { label: 'Penalty', width: 50, alignment: 'center' },
      { label: 'Short term', width: 46 },
      { label: 'Long term', width: 37 },
    ],
    // Being Fresh takes no tick.
    rows: condition.fatigue
      .slice(1)
      .map((level, index) => [
        level.name,
        penaltyOf(level),
        boxes(1, index < condition.longTermFatigue ? 0 : condition.fatigueLost - index),
        boxes(1, condition.longTermFatigue - index),
      ]),
  }
  const wounds: Ledger = {
    title: 'Wounds',
    note,
    columns: [
      { label: 'Damage', width: 38, alignment: 'center' },
      { label: 'Each', width: 34, alignment: 'center' },
      { label: 'Taken', width: 64 },
    ],
    rows: condition.ranges.map((wound) => [
      wound.name,
      wound.damage,
      penaltyOf(wound),
      boxes(wound.penalty ? WOUND_BOXES : 1, wound.taken),
    ]),
  }
  const remarks = condition.remarks.map((text) => ({ ...ASIDE, text, marginTop: 2 }))
  return { unbreakable: true, stack: [ledgers([fatigue, wounds], width), ...remarks] }
}
