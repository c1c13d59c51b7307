// Names and figures from Against the Dark (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { abilityItems } from '../rows'

// prettier-ignore
export const againstTheDarkAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 9: Hedge Traditions': abilityItems([
    ['Storm Calling', 'supernatural', false, 'storm creation, storm moving', 'Raising storms and steering them.'],
    ['Storm Riding', 'supernatural', false, 'seeing, travelling alone, carrying others', 'Seeing from a storm, and travelling on it.'],
    ['Storm Fighting', 'supernatural', false, 'one kind of target, one kind of attack', 'Turning a storm’s violence on a foe.'],
    ['Scry', 'supernatural', false, '', 'The hunter’s Art that detects his chosen foe.'],
    ['Slay', 'supernatural', false, '', 'The hunter’s Art that wounds his chosen foe.'],
    ['Ban', 'supernatural', false, '', 'The hunter’s Art that keeps off his chosen foe.'],
  ]),
})
