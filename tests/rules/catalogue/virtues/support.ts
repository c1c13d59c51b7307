import { type Figures, Table } from '../../../support/table'

export const who = 'Ada'
export const person = (traits: string[], figures: Figures = {}, setting = {}) => {
  const table = new Table({ aura: 0, ...setting })
  table.add(who, { kind: 'companion', age: 30, traits, ...figures })
  return table
}
export const maga = (traits: string[], figures: Figures = {}) =>
  person(traits, { kind: 'magus', ...figures, scores: { Creo: 10, Ignem: 10, ...figures.scores } })
export const DART = { name: 'Dart', technique: 'Creo', form: 'Ignem', level: 20 } as const
export const cast = (table: Table, values = {}, dice = {}) =>
  table.preview(
    { kind: 'roll', roll: 'casting', values: { who, ...DART, ...values } },
    { roll: [5], ...dice },
  )
export const roll = (table: Table, values = {}, dice = {}) =>
  table.preview({ kind: 'roll', roll: 'ability', values: { who, ...values } }, { roll: [5], ...dice })
export const know = (table: Table, spell = DART) =>
  table.play({ kind: 'sheet', who, puts: [{ list: 'spells', key: `${spell.name} 20`, value: spell }] })
