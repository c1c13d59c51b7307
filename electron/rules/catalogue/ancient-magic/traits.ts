// Names and figures from Ancient Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { does, onRolls } from '../core/mechanics/does'
import { faerieTraits } from '../realms-of-power-faerie/traits'
import { reprinted } from '../rows'
import { type Mechanics, traitEntries, type TraitEntry } from '../trait-entry'

const ARAQUIEL: Mechanics = { marks: ['araquiel'] }

const HYPERBOREAN: Mechanics = {
  opens: ['Magic Lore'],
  ...does({ total: 'agingTotal', add: -2 }, onRolls(1, 'against disease', 'Stamina')),
}

// prettier-ignore
export const ancientMagicTraits = (): Chapters<TraitEntry> => ({
  'Chapter 2: Canaanite Necromancy': traitEntries('virtue', [
    ['Canaanite Necromancy', 'major', 'Supernatural', 'Calling up the dead and questioning them, by roll instead of spell.', { grants: 'Canaanite Necromancy' }],
    ['Canaanite Magic', 'minor', 'Hermetic', 'Half in the grave herself, she can reach any ghost with her spells.'],
  ]),
  'Chapter 3: Defixio Magic': traitEntries('virtue', [
    ['Defixio Lore', 'major', 'Supernatural', 'Making curse tablets that carry magic to an unseen victim.', { grants: 'Defixio Lore' }],
  ]),
  'Chapter 4: Fertility Magic': [
    ...traitEntries('virtue', [
      ['Fertility Ritual Magic', 'minor', 'Hermetic', 'Can target the unborn, and shape a child at its conception.'],
    ]),
    ...traitEntries('flaw', [
      ['Corrupt Fertility Ritual', 'minor', 'Supernatural', 'Conceived by a used ritual, and so a sympathetic link to an earlier child.'],
    ]),
  ],
  'Chapter 5: Grigori Magic': traitEntries('virtue', [
    ['Araquiel’s Secret', 'minor', 'Supernatural', 'Creo, Corpus and Terram are as one, with more botch dice in holy or unholy auras.', ARAQUIEL],
    ['Araquiel’s Legacy', 'minor', 'Hermetic', 'Creo, Corpus and Terram share their vis, and are no requisites to each other.', ARAQUIEL],
  ]),
  'Chapter 6: Heron of Alexandria’s Legacy': traitEntries('virtue', [
    ['Mechanica of Heron', 'major', 'Supernatural', 'Building machines that mimic spells, and waking some to life.', { grants: 'Mechanica of Heron', limits: { needs: ['The Gift'] } }],
    ['Craft Mutable Device', 'minor', 'Hermetic', 'Can make devices whose effects may later be altered.'],
    ['Awaken Device', 'major', 'Hermetic', 'Can wake a mind in an enchanted likeness.'],
  ]),
  'Chapter 8: Hyperborean Magic': [
    ...traitEntries('virtue', [
      ['Hyperborean Hymnist', 'minor', 'Supernatural', 'Knows one hymn to Apollo, with 15 levels of its powers.', { grants: 'Hyperborean Hymn', limits: { times: Infinity } }],
      ['Hyperborean Descent', 'minor', 'Supernatural', 'Of Apollo’s long-lived people, and at ease with spirits.', HYPERBOREAN],
      ['Major Hyperborean Descent', 'major', 'Hermetic', 'Mythic Blood from Apollo’s people, with their long life and a feat of flight.', { ...HYPERBOREAN, brings: { traits: ['Mythic Blood', 'Minor Magical Focus'] }, asks: 'A Magical Focus in what?', limits: { excludes: ['Hyperborean Descent'] } }],
      ['Hyperborean Relic', 'minor', 'General', 'Owns a sacred tapestry or bunch of feathers, with 30 levels of powers.', { limits: { times: Infinity } }],
    ]),
    ...reprinted(faerieTraits(), ['Ceremony']),
  ],
  'Chapter 9: Rune Magic': traitEntries('virtue', [
    ['Hermetic Rune Magic', 'major', 'Hermetic', 'Inscribed spells last as long as their runes, and count as natural.'],
  ]),
})
