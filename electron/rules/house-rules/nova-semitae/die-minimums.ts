import { z } from 'zod'
import { flag } from '#shared/fields'
import { dieValue } from '#rules/engine/dice'
import { houseRule } from '../house-rule'

export const dieMinimums = houseRule({
  id: 'die-minimums',
  title: 'Die minimums',
  summary: 'A stress or quality die that began with a 1 is worth at least 10, and 5 more for each further 1.',
  settings: z.object({ aging: flag('Also on aging rolls, where high is bad').default(true) }),
  example: {
    of: 'A stress die of 1, then 3',
    shows: ({ world }) => dieValue(world.rules, 'stress', [1, 3]),
  },
  workings: ({ aging }) => ({
    adjust: {
      die: ({ figures: { ones = 0 } = {}, tags = [] }) =>
        ones && (aging || !tags.includes('aging')) ? [{ min: 5 + 5 * ones }] : [],
    },
  }),
})
