import { DiceRoller } from '#rules/engine/dice'
import { resolve } from '#rules/engine/resolve'
import type { Effect } from '#shared/effects'
import { Refusal } from '#shared/refusal'
import type { Conversion } from './conversion'

const holds = (list: string) => (effect: Effect) => effect.op === 'hold' && effect.put.list === list

/** Format 1 had one count of Fatigue, which days of recovery left alone. A Ritual's levels are now noted as long-term. */
export const longTermFatigue = (): Conversion => ({
  entry({ id, input, dice, effects }, before) {
    if (input.kind === 'recovery' && before.state.characters.get(input.who)?.fatigue.has(`${before.season}`))
      input.tired = true
    if (!effects.some(holds('fatigue'))) return
    try {
      const now = resolve(input, { ...before, id, dice: new DiceRoller(dice) })
      effects.push(...now.effects.filter(holds('longFatigue')))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
  },
})
