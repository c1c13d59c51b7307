// Names and figures from Lords of Men (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { abilityItems } from '../rows'

// prettier-ignore
export const lordsOfMenAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 8: Massed Combat': abilityItems([
    ['Profession: Sapper', 'general', false, 'one type of wall', 'Digging under walls, and against those who do.'],
    ['Profession: Siege Engineer', 'academic', true, 'ballistae, mangonels, trebuchets, siege towers, castle walls', 'Designing engines of war, and works that withstand them.'],
    ['Siege Weapon', 'martial', true, 'ballistae, mangonels, trebuchets', 'Working an engine of war, or leading its crew.'],
  ]),
  'Chapter 9: Optional Combat Rules': abilityItems([
    ['Crossbow', 'martial', true, 'one weapon', 'Spanning and shooting crossbows and arbalests.'],
  ]),
})
