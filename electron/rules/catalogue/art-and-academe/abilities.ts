// Names and figures from Art & Academe (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { abilityItems } from '../rows'

// prettier-ignore
export const artAndAcademeAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 4: Medicine': abilityItems([
    ['Herbalism', 'general', false, '', 'A wise woman’s remedies, which serve for Medicine against disease.'],
  ]),
})
