import { type Characteristic, CHARACTERISTIC_NAMES, CHARACTERISTICS } from '#shared/character'
import { capitalised, counted, signed } from '#shared/words'
import { vitals } from '../../sheet-words'
import { COLOUR } from '../styles'
import { figures } from '../pieces'
import type { Section } from './section'

const labelled =
  (labelOf: (name: Characteristic) => string): Section =>
  (sheet, width) => {
    const scores = CHARACTERISTICS.map((name) => {
      const points = sheet.agingPoints[name]
      return {
        label: labelOf(name),
        value: signed(sheet.characteristics[name]),
        note: points ? counted(points, 'Aging Point') : '',
      }
    })
    return [
      { stack: [figures(scores, width, COLOUR.wash)], margin: [0, 7, 0, 4] },
      figures(vitals(sheet), width),
    ]
  }

export const characteristics = labelled((name) => CHARACTERISTIC_NAMES[name])

/** In the one-page layout's larger type, the full names would not fit beside a portrait. */
export const briefCharacteristics = labelled(capitalised)
