import { type Setting, Table } from '../../support/table'

/** A table at which these rules are in force. */
export const under = (rules: string[], setting?: Setting, settings = {}) => {
  const table = new Table(setting)
  for (const rule of rules) table.play({ kind: 'rule', rule, on: true, settings })
  return table
}

/** What comes of a case without a rule, and with it. */
export const offAndOn = <T>(rule: string, outcome: (table: Table) => T, setting?: Setting) =>
  [[], [rule]].map((rules) => outcome(under(rules, setting)))

export const roll = (table: Table, roll: string, values, dice = {}) =>
  table.play({ kind: 'roll', roll, values }, dice)

export const rowsOf = (table: Table, who: string, title: string) =>
  table.sheet(who).blocks.find((block) => block.title === title)?.rows
