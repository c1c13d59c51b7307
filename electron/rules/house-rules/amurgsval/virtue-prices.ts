import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import { houseRule } from '../house-rule'
import { priced } from './entries'
import { budgetOf, built } from './examples'

const CATALOGUE: CatalogueChanges = {
  traits: {
    items: [
      priced(
        1,
        'Improved Characteristics',
        'General',
        '2 more points for Characteristics at creation; repeatable.',
        {
          total: 'characteristicPoints',
          add: 2,
        },
      ),
      priced(-1, 'Weak Magic (Art)', 'Hermetic', 'Spells of one Art penetrate less well.', {
        total: 'penetration',
        times: 0.5,
        when: { all: ['casting'], chosen: true },
      }),
    ],
    hide: ['Weak Magic'],
  },
}

export const virtuePrices = houseRule({
  id: 'virtue-prices',
  title: 'Prices of Virtues and Flaws',
  summary:
    'There is no Aura of Reason, and so no Flaw that concerns it. One point of Virtues buys two points of Characteristics. Weak Magic, which touches one Art, is worth −1.',
  ours: 'The Characteristic points are bought as the Virtue Improved Characteristics. The source does not say how much Penetration Weak Magic takes: the 5th edition’s half stands in.',
  settings: z.object({}),
  example: {
    of: 'Points for Characteristics, with one point of Virtues spent on them',
    shows: (sandbox) =>
      budgetOf(
        built(sandbox, {
          template: 'companion',
          traits: [{ name: 'Improved Characteristics', kind: 'virtue' }],
        }),
        'characteristics',
      ),
  },
  workings: () => ({
    catalogue: CATALOGUE,
    creationChecks: [
      ({ traits }) =>
        traits
          .filter(({ kind, name }) => kind === 'flaw' && /\breason\b/i.test(name))
          .map(({ name }) => ({ step: 'traits', text: `There is no Aura of Reason, and so no ${name}.` })),
    ],
  }),
})
