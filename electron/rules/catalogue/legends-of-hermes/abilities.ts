// Names and figures from Legends of Hermes (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { abilityItems } from '../rows'

// prettier-ignore
export const legendsOfHermesAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 4: The Magical Garden of Hérisson': abilityItems([
    ['Hermetic Viresculture', 'supernatural', false, '', 'Breeding plants that bear vis year after year.'],
  ]),
})
