// Names and figures from Legends of Hermes (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { does } from '../core/mechanics/does'
import { TRAITS } from '../core/traits'
import { mysteriesTraits } from '../mysteries/traits'
import { reprinted } from '../rows'
import { traitEntries, type TraitEntry, type TraitModifier } from '../trait-entry'

const LORES = [
  ['Magic', 'Magic Lore'],
  ['Faerie', 'Faerie Lore'],
  ['Divine', 'Dominion Lore'],
  ['Infernal', 'Infernal Lore'],
] as const
type Lore = (typeof LORES)[number]

/** The Lore takes the place of the weaker of Artes Liberales and Philosophiae. */
const inRitual = ([realm, lore]: Lore): TraitModifier => ({
  total: 'castingScore',
  when: { any: ['ritual', 'ceremonial'] },
  tick: `within or about the ${realm} realm`,
  worth: (score) => ({
    add: Math.max(0, score(lore) - Math.min(score('Artes Liberales'), score('Philosophiae'))),
  }),
})

/** A Faerie aura keeps its bonus, and loses only botch dice. */
const inAura = ([realm, lore]: Lore): TraitModifier => ({
  total: realm === 'Faerie' ? 'auraBotchDice' : 'auraInUse',
  when: { all: [`${realm} aura`] },
  worth: (score) => ({ add: -score(lore), notBelow: 0 }),
})

// prettier-ignore
export const legendsOfHermesTraits = (): Chapters<TraitEntry> => ({
  'Chapter 2: The Four Aspects of Conciatta': [
    ...traitEntries('virtue', [
      ['Confluence of the Realms', 'minor', 'Hermetic', 'Adapts Vim Lab Texts to any realm, and extracts vis from any aura.', { rule: 'Vis is extracted from an aura of any realm' }],
      ['Insight of the Realms', 'minor', 'Hermetic', 'A realm’s Lore may serve in its Rituals and ceremonies, and finds its regiones.', does(...LORES.map(inRitual))],
      ['True Understanding of the Realms', 'major', 'Hermetic', 'A foreign aura hinders less, by her score in its Lore.', does(...LORES.slice(1).map(inAura))],
    ]),
    ...reprinted(TRAITS, ['The Constant Expression']),
  ],
  'Chapter 3: Fortunata’s Island of Bound Spirits': reprinted(mysteriesTraits(), ['Spell Binding', 'Hermetic Empowerment']),
})
