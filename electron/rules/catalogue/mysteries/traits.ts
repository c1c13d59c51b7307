// Names and figures from The Mysteries, Revised Edition (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { does } from '../core/mechanics/does'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import {
  type Mechanics,
  traitEntries,
  type TraitEntry,
  type TraitModifier,
  type TraitRow,
} from '../trait-entry'

const virtues = (...rows: TraitRow[]): TraitEntry[] => traitEntries('virtue', rows, {})
const after = (...needs: (string | string[])[]): Mechanics => ({ limits: { needs } })
const figure = (add: number, tick: string, isCeremony = false): TraitModifier => ({
  total: 'castingScore',
  add,
  tick,
  ...(isCeremony && { when: { all: ['ceremonial'] } }),
})

// prettier-ignore
export const mysteriesTraits = (): Chapters<TraitEntry> => ({
  'Chapter 4: Curious Common Magics': [
    ...virtues(
      ['Spell Binding', 'minor', 'Hermetic', 'Can invent spells that make a caged spirit keep another spell going.'],
      ['Planetary Magic', 'minor', 'Hermetic', 'A horoscope may add up to +5 to a season of enchanting.', { rule: 'A Laboratory Horoscope for enchanting' }],
      ['Vulgar Alchemy', 'minor', 'Hermetic', 'Finds new Shape and Material bonuses by experiment.', { rule: 'Magic Lore and tested components add to enchanting' }],
    ),
    ...reprinted(TRAITS, ['Performance Magic', 'Potent Magic', 'Withstand Casting', 'Vulnerable Casting']),
  ],
  'Chapter 5: Hermetic Alchemy': virtues(
    ['Hermetic Alchemy', 'minor', 'Hermetic', 'Shape and Material bonuses help to extract vis, and any Form can be had at half the yield.', { rule: 'Bonuses and Forms when extracting vis' }],
    ['Philosophic Alchemy', 'major or minor', 'Hermetic', 'Vis extracts itself beside other work: in a year, or if Major in a season.', { rule: 'Vis is extracted beside a season’s other work', ...after('Hermetic Alchemy') }],
    ['The Lesser Elixir', 'minor', 'Hermetic', 'Each season spent adds an ingredient that strengthens your Longevity Ritual.', { rule: 'A season adds to the Longevity Ritual’s bonus', ...after('Hermetic Alchemy') }],
    ['The Great Elixir', 'major', 'Hermetic', 'An enchanted draught that may turn you into an immortal being of Magic.', { rule: 'The test of the potion, and an immortal’s learning', ...after('Unaging', 'The Lesser Elixir') }],
  ),
  'Chapter 6: Hermetic Astrology': virtues(
    ['Periapt', 'minor', 'Hermetic', 'A horoscope does for charged items what a Lab Text would.', { rule: 'Charges as if from a Lab Text' }],
    ['Celestial Magic', 'major', 'Hermetic', 'Horoscopes for any laboratory work, astral Durations, and effects tied to one target.', { rule: 'A Laboratory Horoscope for any work, and linked enchantments' }],
  ),
  'Chapter 7: Divination & Augury': virtues(
    ['Divination and Augury', 'major or minor', 'Supernatural', 'Reads signs in place of Intellego spells. The first method is Major, and each further one Minor.', { otherNames: ['Divination', 'Hermetic Divination'], grants: 'Divination', asks: 'By what method?', limits: { times: Infinity } }],
    ['Hermetic Dream Interpreter', 'major or minor', 'Supernatural', 'Divines from dreams. It is Minor for one who divines already.', { grants: 'Divination' }],
  ),
  'Chapter 8: Hermetic Spirit Magic': virtues(
    ['Hermetic Empowerment', 'minor', 'Hermetic', 'A captive spirit lets a device hold some Ritual effects.', { rule: 'An enchantment may hold a Ritual effect', ...after('Spell Binding') }],
    ['Spirit Familiar', 'minor', 'Hermetic', 'May bind a spirit, whose second cord helps with magic about spirits.', { rule: 'The silver cord adds to Lab Totals that concern spirits' }],
    ['Inscription on the Soul', 'minor', 'Hermetic', 'Your own body and spirit are your talisman.', { rule: 'Talisman effects are instilled twice as fast, and its room has no limit' }],
    ['Living Ghost', 'major', 'Hermetic', 'A rite by which you outlive your own death, tied to one haunt.', { rule: 'The ghost’s Might, and an immortal’s learning' }],
  ),
  'Chapter 9: Hermetic Theurgy': virtues(
    ['Names of Power', 'minor', 'Hermetic', 'Learns the names of great powers as Muto Vim spells, for other Mysteries to use.', { rule: 'Names add to the Lab Total of a theurgic spell' }],
    ['Invocation Magic', 'major', 'Hermetic', 'Names of Power, spoken first, add to any casting that they govern.', { rule: 'Names add to a Casting Score, up to Magic Theory', ...after('Names of Power') }],
    ['Hermetic Theurgy', 'minor', 'Hermetic', 'Invents spells that call on one spirit, with its realm’s Lore added to the Lab Total.', { rule: 'A realm’s Lore adds to the Lab Total of a theurgic spell' }],
    ['Theurgic Spirit Familiar', 'minor', 'Hermetic', 'May bind a spirit, or one Aspect of a Daimon, as a familiar.', { rule: 'The silver cord adds to Lab Totals that concern spirits' }],
    ['Ascendancy to the Hall of Heroes', 'major', 'Hermetic', 'Two rituals, and a cult’s help, make you a Daimon. Daimon Points are for the table.', { rule: 'Transformation points, and the Daimon’s Might', ...after('Hermetic Theurgy') }],
    ['Hermetic Synthemata', 'minor', 'Hermetic', 'Researches one being’s secret signs, to pierce its resistance.', { rule: 'A realm’s Lore stands in for Magic Theory, less name hiding' }],
    ['Synthemata Magia', 'major', 'Supernatural', 'Guesses a being’s secret signs on meeting it, and commands it by them.'],
  ),
  'Chapter 10: The Great Talisman': virtues(
    ['Great Talisman', 'minor', 'Hermetic', 'Opens an attunement each season merely by using the talisman.', { rule: 'One attunement a season, with no work' }],
    ['Consummate Talisman', 'major', 'Hermetic', 'Muto Vim effects in the talisman work on your own spells.', after(['Great Talisman', 'Inscription on the Soul'])],
  ),
  'Chapter 11: Arithmetic Magic': virtues(
    ['Hermetic Numerology', 'minor', 'Hermetic', 'Invents Rotes, small spells that need no die, and keeps a book that helps.', { rule: 'Arithmetic and the book add to inventing and casting a Rote' }],
    ['Hermetic Geometry', 'minor', 'Hermetic', 'Drawn figures strengthen ceremonial spells and open new Ranges and Targets.', does(figure(3, 'tracing a circle or a line'), figure(3, 'a ceremony in a regular room or structure', true), figure(6, 'a ceremony with a circle or a line', true))],
    ['Hermetic Architecture', 'minor', 'Hermetic', 'Enchants whole buildings and places through a pattern of small devices.'],
  ),
  'Chapter 12: The Mysteries of Dreams': virtues(
    ['Dream Magic', 'minor', 'Hermetic', 'Spells that enter and shape dreams.'],
    ['The Greater Dream Grimoire', 'minor', 'Hermetic', 'Walks into dreams in the flesh, and carries things out.', after('Dream Magic')],
  ),
  'Chapter 13: Mercurian Magic': virtues(
    ['Hermetic Sacrifice', 'minor', 'Hermetic', 'A beast offered at an altar replaces up to six pawns in summoning its god.'],
  ),
})
