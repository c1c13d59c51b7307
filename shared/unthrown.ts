import type { Roll } from './dice'
import type { Explanation } from './entry'

/** The die that an outcome is waiting for, if any. */
export const awaited = ({ rolls }: Pick<Explanation, 'rolls'>): Roll | undefined =>
  rolls.find(({ faces }) => !faces.length)

/** The rolls as far as the first that the table has not thrown, which is left blank. Whether the rest are needed hangs on it. */
export const upToUnthrown = (rolls: readonly Roll[]): Roll[] => {
  const first = rolls.findIndex(({ typed }) => !typed)
  return first < 0
    ? [...rolls]
    : rolls.slice(0, first + 1).map((roll) => (roll.typed ? roll : { ...roll, faces: [] }))
}

/**
 * An outcome that the app worked out with dice of its own, without what hangs on them. An aging report
 * stays for its modifiers: whoever shows it shows no more than comes before the `awaited` die.
 */
export const untold = (account: Explanation): Explanation =>
  account.rolls.every(({ typed }) => typed)
    ? account
    : {
        summary: 'Waiting for a die',
        lines: account.lines.map((line) => ({ ...line, details: [], totals: [] })),
        gains: [],
        rolls: upToUnthrown(account.rolls),
        warnings: [],
        news: [],
        aging: account.aging,
      }
