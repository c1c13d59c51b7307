import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import { merging } from '#rules/house-rules/merging'
import type { AbilityItem } from '#shared/catalogue'
import { choice } from '#shared/fields'
import { houseRule } from '../house-rule'

const MERGED = new Map([
  ['Charisma', 'Charm'],
  ['Pretend', 'Acting'],
  ['Scan', 'Search'],
])

const ability = (name: string, group: AbilityItem['group'], line: string): AbilityItem => ({
  name,
  type: 'general',
  group,
  untrained: true,
  specialities: [],
  line,
})

const CATALOGUE: CatalogueChanges = {
  abilities: {
    hide: [...MERGED.keys()],
    items: [
      ability('Acting', 'skill', 'Playing a part, on a stage or off it.'),
      ability('Search', 'talent', 'Finding things, by a close hunt or a sweep of the eye.'),
      ability('Oratory', 'skill', 'Moving a crowd with a speech.'),
    ],
  },
}

export const mergedAbilities = houseRule({
  id: 'merged-abilities',
  title: 'Merged Abilities',
  summary:
    'Charisma is part of Charm, Pretend of Acting, and Scan of Search. Public speaking is a new Ability, Oratory. Sheets are merged in the season in which the rule is adopted, and whenever one is entered or imported after that. Study of an old Ability, and a roll on it, go to the new one.',
  ours: 'The source does not say what becomes of the experience: by default the higher of the two is kept. The surviving Ability keeps its speciality, or takes the other’s. Repealing the rule does not split them again.',
  settings: z.object({
    keep: choice('Experience kept', { higher: 'The higher of the two', sum: 'Their sum' }).default('higher'),
  }),
  example: {
    of: 'A companion joins with Charm 2 and Charisma 3',
    shows(sandbox) {
      sandbox.add('Hamo', { scores: { Charm: 2, Charisma: 3 } })
      return sandbox
        .sheet('Hamo')
        .abilities.map(({ name, score }) => `${name} ${score}`)
        .join(', ')
    },
  },
  workings: ({ keep }) => ({ catalogue: CATALOGUE, ...merging((subject) => MERGED.get(subject), keep) }),
})
