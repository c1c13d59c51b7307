// Names and figures from Ars Magica Definitive Edition (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { HouseItem } from '#shared/catalogue'

type Row = [name: string, type: HouseItem['type'], virtues: string[], line: string, more?: Partial<HouseItem>]

// prettier-ignore
const ROWS: Row[] = [
  ['Bjornaer', 'Mystery Cult', ['Heartbeast'], '', { ability: 'Heartbeast' }],
  ['Bonisagus', 'True Lineage', ['Puissant Magic Theory', 'Puissant Intrigue'], ''],
  ['Criamon', 'Mystery Cult', ['The Enigma'], '', { ability: 'Enigmatic Wisdom' }],
  ['Ex Miscellanea', 'Societas', [], '', { picks: [{ kind: 'virtue', size: 'minor', sort: 'Hermetic' }, { kind: 'virtue', size: 'major', sort: 'Not Hermetic' }, { kind: 'flaw', size: 'major', sort: 'Hermetic' }] }],
  ['Flambeau', 'Societas', ['Puissant Perdo', 'Puissant Ignem'], ''],
  ['Guernicus', 'True Lineage', ['Hermetic Prestige'], ''],
  ['Jerbiton', 'Societas', [], '', { picks: [{ kind: 'virtue', size: 'minor', sort: 'Scholarly, artistic or social' }] }],
  ['Mercere', 'True Lineage', ['Puissant Creo', 'Puissant Muto'], ''],
  ['Merinita', 'Mystery Cult', ['Faerie Magic'], '', { ability: 'Faerie Magic' }],
  ['Tremere', 'True Lineage', ['Minor Magical Focus (certamen)'], ''],
  ['Tytalus', 'Societas', ['Self-Confident'], ''],
  ['Verditius', 'Mystery Cult', ['Verditius Magic'], ''],
]

export const HOUSES: readonly HouseItem[] = ROWS.map(([name, type, virtues, line, more]) => ({
  name,
  type,
  virtues,
  picks: [],
  line,
  ...more,
}))
