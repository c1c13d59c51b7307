import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import { idFor } from '#rules/catalogue/names'
import { adjusted, term, total } from '#rules/engine/total'
import { scoreInUse } from '#rules/game/characters/scores'
import { taken } from '#rules/game/characters/traits'
import { magicResistance } from '#rules/game/combat/resistance'
import { CREATION } from '#rules/game/creation/fifth'
import type { Making, Pool, Template } from '#rules/game/creation/procedure'
import { houseRule } from '../house-rule'
import {
  ANIMAL_KEN,
  CHARMS,
  FOLK_MAGIC,
  HERBALISM,
  isWitch,
  traditionAbility,
  WEATHER_MAGIC,
} from './traditions'
import { weatherRoll, weatherTerms } from './weather-casting'
import { bindBird, strengthenBird } from './witch-bird'
import { ENCHANTING, WITCHES_TITLE, witchTotal } from './witch-work'

const VIRTUE = 'Weather Witch'
const LEAST_AGE = 20
const XP_BESIDES_AGE = 10

const SCORES = {
  [FOLK_MAGIC]: 4,
  'Weather Sense': 3,
  [CHARMS]: 2,
  [WEATHER_MAGIC]: 4,
  [ANIMAL_KEN]: 3,
  [HERBALISM]: 3,
}

const CATALOGUE: CatalogueChanges = {
  abilities: {
    items: [
      traditionAbility(
        FOLK_MAGIC,
        'knowledge',
        'A hedge wizard’s grasp of magic, and her limit in pawns of vis.',
      ),
      traditionAbility(WEATHER_MAGIC, 'talent', 'Working any effect of Auram, as a weather witch.'),
      traditionAbility('Weather Sense', 'talent', 'Knowing what weather is coming.'),
      traditionAbility(CHARMS, 'skill', 'Making a weather witch’s devices and talisman.'),
    ],
  },
  traits: {
    items: [
      {
        name: VIRTUE,
        kind: 'virtue',
        sizes: ['free'],
        type: 'Social Status',
        line: 'A hedge wizard of wind and rain, with six free Abilities. Her Animal Ken is for birds only.',
        opens: Object.keys(SCORES),
      },
    ],
  },
}

/** Her age and ten take the place of childhood and the years after it. */
const witchPools = ({ world, age }: Making, usual: Pool[]): Pool[] =>
  usual.map((pool) => {
    if (pool.id === 'childhood')
      return {
        ...pool,
        allowed: total(pool.label, []),
        packages: [],
        hint: 'All her xp is under Later life.',
      }
    if (pool.id !== 'laterLife') return pool
    const xp = total(pool.label, [
      term(`Age ${age}`, age),
      term('A weather witch', XP_BESIDES_AGE, 'house rule'),
    ])
    const scale = { label: 'On this edition’s scale', times: world.rules.tables.abilityCost }
    return { ...pool, allowed: adjusted(xp, [scale]) }
  })

export const weatherWitches = houseRule({
  id: 'weather-witches',
  title: WITCHES_TITLE,
  summary:
    'A mystic companion who works any Auram effect by Folk Magic and Weather Magic, a quarter of an hour for each five levels. She brews potions, enchants Auram devices and a talisman, binds a bird as her familiar, and has Magic Resistance.',
  ours: 'The source leaves potions to the Cunning-Folk’s rules, which were not at hand: potions and minor potions alike are brewed as charged items, and longevity potions as a magus’s. Wild vis is kept in no store. Her talisman holds up to Folk Magic + Weather Magic in pawns. A bird’s Might is its resistance, and strengthening its cords takes no vis. She pays no Virtue points for her calling.',
  settings: z.object({}),
  example: {
    of: 'The Magic Resistance of Folk Magic 4, Weather Magic 4 and Animal Ken 3',
    shows(sandbox) {
      const witch = sandbox.add('Witch', { scores: SCORES })
      return magicResistance(sandbox.world, witch, 'Auram') ?? 'None'
    },
  },
  workings: () => ({
    catalogue: CATALOGUE,
    templates: {
      weatherWitch: {
        ...(CREATION.templates.companion as Template),
        label: 'Weather witch',
        line: 'A hedge wizard of wind and rain, with potions, charms and a bird.',
        given: [VIRTUE],
        pools: witchPools,
      },
    },
    freeScores: ({ world, who }) => taken(world.rules, who, idFor(VIRTUE)).map(() => SCORES),
    creationChecks: [
      ({ who, age }) =>
        isWitch(who) && age < LEAST_AGE
          ? [{ step: 'concept', text: `A weather witch is at least ${LEAST_AGE} years old.` }]
          : [],
    ],
    adjust: {
      hedgeResistance: ({ who, rules }) =>
        who && isWitch(who)
          ? [FOLK_MAGIC, WEATHER_MAGIC, ANIMAL_KEN].map((label) => ({
              label,
              add: scoreInUse(rules, who, label).value,
            }))
          : [],
    },
    replaces: { ...ENCHANTING, bindFamiliar: bindBird, strengthenCords: strengthenBird },
    rolls: [weatherRoll],
    blocks: (world, who) =>
      isWitch(who)
        ? [
            {
              title: 'Weather witchcraft',
              rows: [
                ['Casting, before the die and the aura', total('Casting', weatherTerms(world, who))],
                ['Potions', witchTotal(world, who, HERBALISM)],
                ['Devices and talisman', witchTotal(world, who, CHARMS)],
                ['Pawns in one act', scoreInUse(world.rules, who, FOLK_MAGIC)],
              ],
            },
          ]
        : [],
  }),
})
