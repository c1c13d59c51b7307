import type { Character } from '#rules/engine/state'
import type { Total } from '#shared/total'
import type { Rollable, Rolling } from '#shared/views/sheet-totals'

export const rolledAs = (sum: Total, roll: Rolling['roll'], values: Rolling['values']): Rollable =>
  Object.assign({}, sum, { rolling: { roll, values } })

/** A total to which a stress die is added. With `who`, their wounds and Fatigue come off it. */
export const withStressDie = (sum: Total, who?: Character, botchDice = 1): Rollable =>
  rolledAs(sum, 'ability', { who: who?.id, bonus: sum.value, reason: sum.label.slice(0, 200), botchDice })
