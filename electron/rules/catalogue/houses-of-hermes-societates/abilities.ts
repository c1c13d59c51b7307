// Names and figures from Houses of Hermes: Societates (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { abilityItems } from '../rows'

// prettier-ignore
export const societatesAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 4: House Ex Miscellanea': abilityItems([
    ['Control Fertility', 'supernatural', false, 'vegetables, cows, women', 'Making fields, herds and people fruitful or barren.'],
    ['Warding', 'supernatural', false, '', 'Drawing circles that keep out one sort of thing.', { accelerated: true }],
    ['Banishing', 'supernatural', false, 'one realm', 'Driving creatures of Might from a place for a time, at a Fatigue level’s cost.', { accelerated: true }],
    ['Mythic Herbalism', 'supernatural', false, 'healing wounds, creating potions, creating poisons, curing diseases, resolving aging crises', 'Brewing cures, poisons and tonics from the plants of an aura.'],
    ['Comprehend Magic', 'supernatural', false, 'magical beings, one type of magic', 'Seeing active magic and what it does, at no cost in resistance.'],
    ['Sihr', 'supernatural', false, '', 'Calling up jinn and bargaining them into service.', { accelerated: true }],
    ['Siren Song', 'supernatural', false, 'men, children, rats', 'Commanding listeners for as long as the music lasts.'],
  ]),
})
