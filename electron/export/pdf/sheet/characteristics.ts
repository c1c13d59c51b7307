import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '#shared/character'
import { counted, signed } from '#shared/words'
import { vitals } from '../../sheet-words'
import { COLOUR } from '../look'
import { figures } from '../pieces'
import type { Section } from './section'

export const characteristics: Section = (sheet, width) => {
  const scores = CHARACTERISTICS.map((name) => {
    const points = sheet.agingPoints[name]
    return {
      label: CHARACTERISTIC_NAMES[name],
      value: signed(sheet.characteristics[name]),
      note: points ? counted(points, 'Aging Point') : '',
    }
  })
  return [
    { stack: [figures(scores, width, COLOUR.wash)], margin: [0, 7, 0, 4] },
    figures(vitals(sheet), width),
  ]
}
