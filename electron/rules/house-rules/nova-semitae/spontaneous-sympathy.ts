import { z } from 'zod'
import { listedIn } from '#shared/fields'
import { rollExtra } from '#rules/game/casting/guided'
import { bonusesNamed } from '#rules/game/enchanting/bonuses'
import { houseRule } from '../house-rule'

const sympathy = rollExtra({
  to: ['casting'],
  schema: z.object({ material: listedIn('shapeBonuses', 'Shape or material in hand').optional() }),
  before({ material, method }, context, out) {
    if (!material) return
    if (method !== 'fatiguing' && method !== 'effortless')
      return out.warn(null, 'A shape or material helps only spontaneous magic.')
    const terms = bonusesNamed(context, [material]).map(({ name, bonus }) => ({ label: name, add: bonus }))
    return { terms: { beforeDivision: terms } }
  },
})

export const spontaneousSympathy = houseRule({
  id: 'spontaneous-sympathy',
  title: 'Sympathy in spontaneous magic',
  summary: 'A fitting item adds its Shape and Material bonus to a spontaneous casting, before the division.',
  ours: 'One bonus counts in a casting, and Magic Theory does not cap it. The division rounds down, as in the core book.',
  settings: z.object({}),
  example: {
    of: 'Turning invisible with a quartz in hand: Casting Score 12, a die of 7, fatiguing',
    shows(sandbox) {
      sandbox.magus('Ada', { scores: { Perdo: 6, Imaginem: 6 } })
      const arts = { technique: 'Perdo', form: 'Imaginem' }
      const values = { who: 'Ada', method: 'fatiguing', ...arts, aura: 0, material: 'Quartz: invisibility' }
      const { lines } = sandbox.preview({ kind: 'roll', roll: 'casting', values }, { roll: [7] }).account
      return lines[0]?.totals[0] ?? ''
    },
  },
  workings: () => ({ rollExtras: [sympathy] }),
})
