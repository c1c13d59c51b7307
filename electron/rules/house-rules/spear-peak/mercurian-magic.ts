import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import { total } from '#rules/engine/total'
import { CREATION } from '#rules/game/creation/fifth'
import { typeGroup } from '#rules/game/creation/groups'
import type { Template } from '#rules/game/creation/procedure'
import { totalIn } from '#rules/house-rules/example-total'
import { houseRule } from '../house-rule'
import { mostHelpers, riteRoll } from './rite-casting'
import { designTotal, leadershipOf, MERCURIAN_TITLE } from './rite-design'
import { isMercurian, traditionAbility, RITUAL_MAGIC, termsOf } from './traditions'

const VIRTUE = 'Mercurian Magus'

const CATALOGUE: CatalogueChanges = {
  abilities: {
    items: [traditionAbility(RITUAL_MAGIC, 'skill', 'Designing, leading and joining Mercurian rites.')],
  },
  traits: {
    items: [
      {
        name: VIRTUE,
        kind: 'virtue',
        sizes: ['free'],
        type: 'Social Status',
        line: 'Works the group rites of Mercury. Ritual Magic starts at 1; opens Academic and Arcane Abilities.',
        grants: RITUAL_MAGIC,
        opens: [typeGroup('academic'), typeGroup('arcane')],
      },
    ],
  },
}

export const mercurianMagic = houseRule({
  id: 'mercurian-magic',
  title: MERCURIAN_TITLE,
  summary:
    'Magi without Arts, who design spells by Ritual Magic and Philosophiae and cast them together, from a text, with a ritual’s time and fatigue. Each helper who makes a roll of 6 adds their Ritual Magic; for each who botches, three must succeed.',
  ours: 'The source announces changes to spell design, and the list is missing, so spells are designed as Hermetic ones. It has no rules for making a Mercurian: one is built as a companion with a free Virtue, and has the whole year free. A rite’s text is shelved as a casting tablet. A rite takes up to Ritual Magic in pawns. All who join share the fatigue, and if the helpers spoil the rite, all who tried.',
  settings: z.object({}),
  example: {
    of: 'Stamina +1 and Ritual Magic 5, with helpers of 3 and 2, in an aura of 3, on a die of 5',
    shows(sandbox, on) {
      if (!on) return 'There are no such rites'
      sandbox.add('Flamen', { counts: { sta: 1, pre: 2 }, scores: { [RITUAL_MAGIC]: 5 } })
      sandbox.add('Ada', { scores: { [RITUAL_MAGIC]: 3 } })
      sandbox.add('Bela', { scores: { [RITUAL_MAGIC]: 2 } })
      const values = { who: 'Flamen', level: 15, helpers: ['Ada', 'Bela'] }
      const dice = { roll: [5], 'helper.Ada': [6], 'helper.Bela': [6] }
      return totalIn(
        sandbox.preview({ kind: 'roll', roll: riteRoll.id, values }, dice).account,
        'Casting Total',
      )
    },
  },
  workings: () => ({
    catalogue: CATALOGUE,
    templates: {
      mercurian: {
        ...(CREATION.templates.companion as Template),
        label: 'Mercurian magus',
        line: 'Has no Arts, and casts in company, by Ritual Magic, Philosophiae and Leadership.',
        age: 30,
        given: [VIRTUE],
      },
    },
    adjust: { freeSeasons: ({ who }) => (who && isMercurian(who) ? [{ min: 4 }] : []) },
    rolls: [riteRoll],
    blocks: (world, who) =>
      isMercurian(who)
        ? [
            {
              title: MERCURIAN_TITLE,
              rows: [
                [
                  'Casting, before the die and the aura',
                  total('Casting', termsOf(world, who, 'sta', RITUAL_MAGIC)),
                ],
                ['Helpers in a rite', mostHelpers(world, who)],
                ['Designing a rite', designTotal(world, who)],
                ['Helpers in designing', leadershipOf(world, who)],
              ],
            },
          ]
        : [],
  }),
})
