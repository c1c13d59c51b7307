import { create } from '#rules/game/creation/create'
import { Build } from '#shared/build'
import { type Setting, Table } from '../../../support/table'

/** A 3rd edition table, with one rule of the pack on or off. */
export const tableOf = (rule: string, on = true, settings = {}, setting: Setting = {}) => {
  const table = new Table({ edition: 3, aura: 0, ...setting })
  if (on) table.play({ kind: 'rule', rule: `amurgsval.${rule}`, on, settings })
  return table
}

/** What comes of something with the rule off, and then on. */
export const offAndOn = <T>(rule: string, of: (table: Table) => T, setting: Setting = {}) =>
  [false, true].map((on) => of(tableOf(rule, on, {}, setting)))

export const rolling = (roll: string, values: object) => ({
  kind: 'roll' as const,
  roll,
  values: { ...values },
})
export const details = ({ account }) => account.lines.flatMap((line) => line.details)
export const build = (table: Table, template: string, traits: string[], more = {}) =>
  create(
    table.world,
    Build.parse({
      template,
      traits: traits.map((name) => ({
        name: name.replace(/^-/, ''),
        kind: name.startsWith('-') ? 'flaw' : 'virtue',
      })),
      ...more,
    }),
  ).preview
export const budget = (preview, id: string) => preview.budgets.find((one) => one.id === id)
export const block = (table: Table, who: string, title: string) =>
  table.sheet(who).blocks.find((one) => one.title.startsWith(title))?.rows
