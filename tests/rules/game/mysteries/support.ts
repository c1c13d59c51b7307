import { ARTS } from '#shared/arts'
import { Table, totalOf } from '../../../support/table'

export const who = 'Maga'
export const tableOf = (figures, aura = 0, realm = 'Magic') => {
  const table = new Table({ aura })
  table.state.covenant.realm = realm
  table.magus(who, figures)
  for (const art of ARTS) table.play({ kind: 'vis', art, pawns: 99 })
  return table
}
export const vis = ({ effects }) =>
  Object.fromEntries(effects.filter(({ op }) => op === 'vis').map(({ art, by }) => [art, by]))
export const device = (table) => [...table.state.devices.values()].at(-1)
export const spell = (technique, form, level, more = {}) => ({
  name: `Effect ${level}`,
  technique,
  form,
  level,
  ...more,
})
export const METAL = [{ size: 'small', material: 'baseMetal' }]

export const valueOf = (resolved, label = 'Lab Total') => totalOf(resolved, label).value
export const details = ({ account }) => account.lines.flatMap((line) => line.details)
export const DART = { name: 'Dart', technique: 'Creo', form: 'Ignem', level: 20 }
export const FLARE = { ...DART, name: 'Flare', level: 5 }

export const SCORES = { 'Magic Theory': 4, 'Magic Lore': 6, 'Faerie Magic': 7, Heartbeast: 5 }
