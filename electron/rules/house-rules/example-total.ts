import type { Explanation } from '#shared/entry'
import type { Total } from '#shared/total'

/** What a house rule's example shows of an entry: the first total whose label has these words, if it has one. */
export const totalIn = ({ lines }: Explanation, label: string): Total | string =>
  lines.flatMap(({ totals }) => totals).find((total) => total.label.includes(label)) ?? 'None'
