// Names and figures from Grogs (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { abilityItems } from '../rows'

// prettier-ignore
export const grogsAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 7: Grog Templates': abilityItems([
    ['Craft Poppets', 'arcane', false, 'one kind of target', 'Making dolls that serve as a sympathetic connection.'],
  ]),
})
