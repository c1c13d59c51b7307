import type { Content } from 'pdfmake/interfaces'
import { plain, signed } from '#shared/words'
import { fatigueLevels, type Level, tolerances, woundRanges } from '#rules/wounds'
import { damageText } from '../../sheet-words'
import { type Ledger, ledgers } from '../ledger'
import { ASIDE } from '../look'
import { boxes } from '../pieces'
import type { Section } from './section'

const WOUND_BOXES = 6

const penaltyOf = ({ penalty }: Level): Content => ({
  text: penalty === null ? '' : plain(penalty),
  bold: true,
})

export const condition: Section = ({ size, virtues, flaws }, width, { edition }) => {
  const traits = [...virtues, ...flaws]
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
    rows: fatigueLevels(traits)
      .slice(1)
      .map((level) => [level.name, penaltyOf(level), boxes(1), boxes(1)]),
  }
  const wounds: Ledger = {
    title: 'Wounds',
    note,
    columns: [
      { label: 'Damage', width: 38, alignment: 'center' },
      { label: 'Each', width: 34, alignment: 'center' },
      { label: 'Taken', width: 64 },
    ],
    rows: woundRanges(size).map((wound) => [
      wound.name,
      damageText(wound),
      penaltyOf(wound),
      boxes(wound.penalty ? WOUND_BOXES : 1),
    ]),
  }
  const remarks = tolerances(traits).map(({ name, by }) => ({
    ...ASIDE,
    text: `${name} is counted in the Fatigue penalties, and gives ${signed(by)} to the sum of any wound penalties.`,
    marginTop: 2,
  }))
  return { unbreakable: true, stack: [ledgers([fatigue, wounds], width), ...remarks] }
}
