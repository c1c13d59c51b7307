import { z } from 'zod'
import { loadOf } from '#rules/game/combat/equipment'
import { houseRule } from '../house-rule'

export const armourLoad = houseRule({
  id: 'armour-load',
  title: 'Lighter armour',
  summary: 'The Load of armour is a quarter of its Protection, where the 4th edition has half.',
  ours: 'Fractions are kept, as the source does not round them. A Load that you type on a sheet stands.',
  settings: z.object({}),
  example: {
    of: 'The Load of armour with Protection 8',
    shows(sandbox) {
      const armour = { name: 'Hauberk', protection: 8, load: 4, line: '' }
      return loadOf(sandbox.world, sandbox.add('Hamo'), { name: armour.name, armour })
    },
  },
  workings: () => ({
    // The edition's half gives way, so that the breakdown has one step.
    revise: { armourLoad: ({ becomes }) => becomes && { becomes: undefined } },
    adjust: {
      armourLoad: ({ figures: { protection = 0 } = {} }) => [
        { label: `A quarter of Protection ${protection}`, becomes: () => protection / 4 },
      ],
    },
  }),
})
