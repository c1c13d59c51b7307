// Names and figures from Realms of Power: The Infernal (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { faerieAbilities } from '../realms-of-power-faerie/abilities'
import { abilityItems, reprinted } from '../rows'

// prettier-ignore
export const infernalAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 9: Infernal Characters': [
    ...abilityItems([
      ['Ablating', 'supernatural', false, '', 'The Goetic Art that strips a spirit of its strength.', { accelerated: true }],
      ['Binding', 'supernatural', false, '', 'The Goetic Art that fastens a spirit into a person or thing.', { accelerated: true }],
      ['Commanding', 'supernatural', false, '', 'The Goetic Art that forces a spirit to obey.', { accelerated: true }],
      ['Summoning', 'supernatural', false, '', 'The Goetic Art that calls a spirit up.', { accelerated: true }],
      ['Chthonic Magic', 'supernatural', false, 'one laboratory activity, infernal vis', 'Dark lore for sinister work; a deliberate sin serves as a Magical Focus.'],
      ['Consumption', 'supernatural', false, 'one target, one effect, one circumstance', 'The Unholy Power that feeds one thing on another.'],
      ['Corruption', 'supernatural', false, 'ceremonial influence, personal influence, teaching', 'Passing on learning that taints the pupil.'],
      ['Debauchery', 'supernatural', false, 'one person, one vice, over long periods', 'The Unholy Method of excess.'],
      ['Diablerie', 'supernatural', false, 'one kind of being, one effect, one circumstance', 'The Unholy Power over demons and their gifts.'],
      ['Effusion', 'supernatural', false, 'one effect, one material, one circumstance', 'The Unholy Power over matter and the elements.'],
      ['Incantation', 'supernatural', false, 'invoking names, in writing, one kind of target', 'The Unholy Method of calling on damned names.'],
      ['Malediction', 'supernatural', false, 'one effect, one kind of sinner, one kind of target', 'The Unholy Power that curses.'],
      ['Phantasm', 'supernatural', false, 'one effect, one image, one circumstance', 'The Unholy Power of false seemings.'],
      ['Psychomachia', 'supernatural', false, 'one kind of person, one circumstance, one emotion', 'The Unholy Power that stirs sinful passions.'],
      ['True Name of (Being)', 'arcane', false, '', '5 xp of a realm’s Lore, set aside as a lasting Arcane Connection.'],
    ]),
    ...reprinted(faerieAbilities(), ['Ceremony']),
  ],
})
