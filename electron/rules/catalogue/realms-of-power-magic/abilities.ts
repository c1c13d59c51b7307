// Names and figures from Realms of Power: Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { abilityItems } from '../rows'

// prettier-ignore
export const magicAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 4: Magic Characters': abilityItems([
    ['(Form) Resistance', 'supernatural', false, 'one source of damage', 'A magical being’s hardiness against the harm of one Form.'],
    ['Magical Meditation', 'supernatural', false, 'recovering Might Points, preventing Acclimation, maintaining concentration', 'A trance in which a magical being drinks in the aura.'],
  ]),
})
