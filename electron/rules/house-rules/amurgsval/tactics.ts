import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import { abilityNames } from '#rules/catalogue/offered'
import { houseRule } from '../house-rule'

const CATALOGUE: CatalogueChanges = {
  abilities: {
    items: [
      {
        name: 'Tactics',
        type: 'general',
        group: 'skill',
        untrained: true,
        specialities: [],
        line: 'Directing a fight. A favourite in Houses Flambeau and Tytalus.',
      },
    ],
  },
}

export const tactics = houseRule({
  id: 'tactics',
  title: 'Tactics',
  summary: 'Tactics is an Ability, much liked in Houses Flambeau and Tytalus.',
  ours: 'The source does not say who may learn it. Here anyone may, and may try it untrained.',
  settings: z.object({}),
  example: {
    of: 'Tactics, among the Abilities that the builder offers',
    shows: ({ world }) => (abilityNames(world).includes('Tactics') ? 'Offered' : 'Not offered'),
  },
  workings: () => ({ catalogue: CATALOGUE }),
})
