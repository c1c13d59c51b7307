import { z } from 'zod'
import { magicResistance } from '#rules/game/combat/resistance'
import { bonusesTo } from '../../editions/traits'
import { houseRule } from '../house-rule'
import { OLD_ONLY } from './entries'

/** Of the five times that a Knack is counted in Parma's resistance, all but one. */
const SURPLUS = 4

export const parmaKnack = houseRule({
  id: 'parma-knack',
  title: 'A Knack with Parma',
  summary: 'A Knack with Parma Magica adds to Magic Resistance after the score is multiplied by five.',
  settings: z.object({}),
  notIn: OLD_ONLY,
  example: {
    of: 'The Magic Resistance of Parma Magica 3 and a Knack of 2',
    shows(sandbox) {
      const who = sandbox.magus('Ilse', {
        scores: { 'Parma Magica': 3 },
        traits: ['Knack with Parma Magica +2'],
      })
      return magicResistance(sandbox.world, who, 'Vim') ?? 'None'
    },
  },
  workings: () => ({
    adjust: {
      parmaResistance: ({ who, rules }) =>
        who
          ? bonusesTo(rules, who, 'Parma Magica', 'knack').map(({ add }) => ({
              label: 'The Knack adds after the × 5',
              add: -SURPLUS * add,
            }))
          : [],
    },
  }),
})
