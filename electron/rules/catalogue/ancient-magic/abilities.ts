// Names and figures from Ancient Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { faerieAbilities } from '../realms-of-power-faerie/abilities'
import { abilityItems, reprinted } from '../rows'

// prettier-ignore
export const ancientMagicAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 2: Canaanite Necromancy': abilityItems([
    ['Canaanite Necromancy', 'supernatural', false, '', 'Calling up the dead and questioning them, by roll instead of spell.'],
  ]),
  'Chapter 3: Defixio Magic': abilityItems([
    ['Defixio Lore', 'supernatural', false, 'one cult', 'Making curse tablets that carry magic to an unseen victim.'],
  ]),
  'Chapter 6: Heron of Alexandria’s Legacy': abilityItems([
    ['Mechanica of Heron', 'supernatural', false, 'inventing mechanica, constructing anima, one material', 'Building machines that mimic spells, and waking some to life.'],
  ]),
  'Chapter 8: Hyperborean Magic': [
    ...abilityItems([
      ['Hyperborean Hymn', 'supernatural', false, 'one effect, one circumstance, one person', 'One song to Apollo, giving 15 levels of powers for each point.'],
      ['Hyperborean', 'academic', false, 'everyday usage, poetry, religious usage, talking to spirits', 'The dead tongue of the far north, which spirits understand.'],
    ]),
    ...reprinted(faerieAbilities(), ['Ceremony']),
  ],
  'Chapter 9: Rune Magic': abilityItems([
    ['Rune Magic', 'arcane', false, 'hiding runes, identifying rune magic, one rune', 'The rune wizards’ counterpart of Magic Theory.'],
  ]),
})
