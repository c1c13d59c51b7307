import type { Roll } from './dice'
import type { YearEndItem } from './views/year-end'

/** The die that an outcome is waiting for, if any. */
export const awaited = ({ rolls }: { rolls: readonly Roll[] }): Roll | undefined =>
  rolls.find(({ faces }) => !faces.length)

/** The rolls as far as the first that the table has not thrown, which is left blank. Whether the rest are needed hangs on it. */
export const upToUnthrown = (rolls: readonly Roll[]): Roll[] => {
  const first = rolls.findIndex(({ typed }) => !typed)
  return first < 0
    ? [...rolls]
    : rolls.slice(0, first + 1).map((roll) => (roll.typed ? roll : { ...roll, faces: [] }))
}

/**
 * An item without what hangs on dice that the app rolled unasked. An aging report stays for its
 * modifiers: whoever shows it shows no more than comes before the `awaited` die.
 */
export const untold = (item: YearEndItem, rolled: readonly string[] = []): YearEndItem => {
  const { lines, rolls, aging } = item.account
  if (rolled.includes(item.key) || rolls.every(({ typed }) => typed)) return item
  const shown = upToUnthrown(rolls)
  // Each Recovery roll has its own total, which is told as soon as its dice are thrown.
  const settled = item.kind === 'recovery' ? shown.filter(({ kind }) => kind !== 'botch').length - 1 : 0
  return {
    ...item,
    effects: [],
    dice: {},
    dies: false,
    account: {
      summary: `${item.name}: waiting for a die`,
      lines: lines.map((line) => ({ ...line, details: [], totals: line.totals.slice(0, settled) })),
      gains: [],
      rolls: shown,
      warnings: [],
      news: [],
      aging,
    },
  }
}
