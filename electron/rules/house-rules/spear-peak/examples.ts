import type { Total } from '#shared/total'
import type { Resolved } from '#rules/engine/resolve'

/** The first total of an entry whose label begins so, or else the entry in a line. */
export const shown = ({ account }: Resolved, label: string): Total | string =>
  account.lines.flatMap(({ totals }) => totals).find((total) => total.label.startsWith(label)) ??
  account.summary

export const onlyInFourth = (why: string): Record<3 | 5, string> => ({ 3: why, 5: why })
