// Names and figures from Guardians of the Forests (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { abilityItems } from '../rows'

// prettier-ignore
export const guardiansOfTheForestsAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 4: The Forest': abilityItems([
    ['Forest Lore', 'arcane', false, '', 'Deep knowledge of one wood, its wonders and its spirit.'],
  ]),
})
