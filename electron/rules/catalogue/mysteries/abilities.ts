// Names and figures from The Mysteries, Revised Edition (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { abilityItems } from '../rows'

// prettier-ignore
export const mysteriesAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 7: Divination & Augury': abilityItems([
    ['Divination', 'supernatural', false, 'one method, a time of day, a kind of target', 'Reading signs to learn what an Intellego spell would.'],
  ]),
})
