// Names and figures from Realms of Power: Faerie (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { abilityItems } from '../rows'

// prettier-ignore
export const faerieAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 5: Touches of Faerie': abilityItems([
    ['Beguile', 'supernatural', false, '', 'The Faerie Power over thoughts and feelings.'],
    ['Bonding', 'supernatural', false, '', 'The Art of bargaining that joins a faerie to a mortal.', { accelerated: true }],
    ['Captivating', 'supernatural', false, '', 'The Art of bargaining by which one trades places with a faerie.', { accelerated: true }],
    ['Ceremony', 'supernatural', false, 'one Ability, one circumstance, one group or leader', 'Joining a group’s powers in one rite; Major for an infernalist.'],
    ['Conjure', 'supernatural', false, '', 'The Faerie Power that makes things of glamour.'],
    ['Dismissing', 'supernatural', false, '', 'The Art of bargaining that sends a faerie away.', { accelerated: true }],
    ['Dream', 'supernatural', false, '', 'The Faerie Power of visions and foresight.'],
    ['Empathy', 'supernatural', false, '', 'The Faerie Method that works through fellow feeling.'],
    ['Enchantment', 'supernatural', false, '', 'The Faerie Method that works through art and performance.'],
    ['Evocation', 'supernatural', false, '', 'The Faerie Method that works through rites and invocations.'],
    ['Grant', 'supernatural', false, '', 'The Faerie Power that bestows Virtues and Flaws.'],
    ['Portage', 'supernatural', false, '', 'The Faerie Power of travel into and through Faerie.'],
    ['Faerie Summoning', 'supernatural', false, '', 'The Art of bargaining that calls a faerie up.', { accelerated: true }],
    ['Ware', 'supernatural', false, '', 'The Faerie Power that wards and protects.'],
    ['Weal', 'supernatural', false, '', 'The Faerie Power that heals and prospers.'],
    ['Woe', 'supernatural', false, '', 'The Faerie Power that harms and blights.'],
  ]),
})
