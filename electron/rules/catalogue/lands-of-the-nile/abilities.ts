// Names and figures from Lands of the Nile (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { abilityItems } from '../rows'

// prettier-ignore
export const landsOfTheNileAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 7: Nubia': abilityItems([
    ['Soban Alchemy', 'supernatural', false, 'one kind of matter, one property', 'The Nubian craft of moving a property from one substance to another.'],
  ]),
})
