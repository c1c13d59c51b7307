// Names and figures from Houses of Hermes: Mystery Cults (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { abilityItems, type AbilityRow } from '../rows'

/** The core book makes a cult's Lore a General Ability, where this book has it Arcane. */
const lore = (name: string, line: string): AbilityRow => [
  name,
  'general',
  false,
  'initiating others, initiating self',
  line,
]

// prettier-ignore
export const mysteryCultsAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 1: House Bjornaer': abilityItems([lore('House Bjornaer Lore', 'The clans, ancestors and rites of Bjornaer.')]),
  'Chapter 2: House Criamon': abilityItems([lore('House Criamon Lore', 'The Paths of Criamon, and how to guide another along them.')]),
  'Chapter 3: House Merinita': abilityItems([
    lore('House Merinita Lore', 'The rites and legends of all Merinita’s cults.'),
    ['Nature Lore', 'arcane', false, '', 'A bond with one kind of wild land, which no book or teacher can deepen.'],
  ]),
  'Chapter 4: House Verditius': abilityItems([
    lore('Verditius Cult Lore', 'The history and rites of Verditius’s Mysteries.'),
    ['Craft Automata', 'arcane', false, '', 'Building the body of a mechanical beast or person.'],
  ]),
})
