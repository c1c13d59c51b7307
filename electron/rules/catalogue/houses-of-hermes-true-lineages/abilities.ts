// Names and figures from Houses of Hermes: True Lineages (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { abilityItems } from '../rows'

// prettier-ignore
export const trueLineagesAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 1: House Bonisagus': abilityItems([
    ['Figurine Magic', 'supernatural', false, '', 'Making little wax or wooden images that help their owner.'],
  ]),
})
