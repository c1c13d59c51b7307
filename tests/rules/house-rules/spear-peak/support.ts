import type { Table } from '../../../support/table'
import { offAndOn, under } from '../support'

export const both = <T>(rule: string, outcome: (table: Table) => T) =>
  offAndOn(`spear-peak.${rule}`, outcome, { edition: 4 })
export const on = (rule: string, settings = {}) => under([`spear-peak.${rule}`], { edition: 4 }, settings)
export const details = ({ account }) => account.lines.flatMap((line) => line.details).join(' · ')
