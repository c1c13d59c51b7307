// Names and figures from Guardians of the Forests (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const guardiansOfTheForestsSpells = (): Chapters<SpellItem> => ({
  'Chapter 3: Tribunal History & Customs': spellItems([
    ['Perceive the Eyes of Knives', 'InMe', 20, 'Touch', 'Momentary', 'Room', 5, 'Tells whether anybody present means you harm.'],
    ['Reveal the Magical Deception', 'InVi', 25, 'Personal', 'Concentration', 'Touch', 4, 'Finds magic that other magic hides.', { complexity: 3 }],
  ]),
  'Chapter 4: The Forest': spellItems([
    ['Replenishing the Fount of the Magus', 'CrCo', 30, 'Touch', 'Momentary', 'Individual', null, 'One who knows a forest’s secret regains a Fatigue level from it.', { requisites: ['Muto', 'Herbam', 'Vim'] }],
  ]),
  'Chapter 6: The Black Forest': spellItems([
    ['Dreadful Bane of the Fae', 'PeVi', 'General', 'Voice', 'Momentary', 'Individual', null, 'Strips its level in Might from a faerie.'],
    ['Evisceration of a Thousand Knives', 'PeCo', 30, 'Voice', 'Momentary', 'Individual', 20, 'Someone takes an Incapacitating Wound.'],
    ['Flaws of the Weaponsmith', 'PeTe', 30, 'Voice', 'Momentary', 'Group', 5, 'The iron gear of thirty men crumbles to rust.', { complexity: 1 }],
    ['Sap the Griffin’s Strength', 'PeVi', 'General', 'Voice', 'Momentary', 'Individual', null, 'Strips its level in Might from a creature of Magic.'],
    ['Shattering the Malicious (Rune)', 'PeVi', 'General', 'Voice', 'Momentary', 'Individual', null, 'Ends the magic of one particular rune.'],
    ['Ward Against Monsters Which Walk As Man', 'ReCo', 25, 'Touch', 'Ring', 'Circle', null, 'A ring that stops beings of Corpus with Might up to its level.'],
  ]),
  'Chapter 7: The Lowlands': spellItems([
    ['My New Best Friend', 'CrMe', 25, 'Eye', 'Sun', 'Individual', 5, 'Someone mistakes you for a friend of long standing.', { requisites: ['Muto'], complexity: 1 }],
    ['Rising Passion', 'CrMe', 15, 'Eye', 'Sun', 'Individual', 4, 'Someone is seized with desire.'],
    ['Gossip of the Marketplace', 'CrMe', 20, 'Eye', 'Sun', 'Individual', 3, 'Someone must tell everyone the news that you planted.', { requisites: ['Rego'], complexity: 2 }],
    ['Seed of Betrayal', 'MuMe', 15, 'Eye', 'Moon', 'Individual', 3, 'Someone scorns their master, for −5 Loyal.'],
    ['The Blinded Sentry', 'PeMe', 5, 'Touch', 'Momentary', 'Individual', 4, 'Someone notices nothing for one moment.'],
    ['Clear Breath of the Consummate Liar', 'MuVi', 20, 'Personal', 'Concentration', 'Individual', null, 'You choose what a truth-testing spell shows of your words.', { requisites: ['Mentem'] }],
  ]),
  'Chapter 9: The Eastern Marches': spellItems([
    ['Sculpt the Living Water', 'MuAq', 20, 'Voice', 'Sun', 'Individual', 4, 'Water holds whatever shape you think of.'],
    ['Neptune’s Imprisoning Arms', 'MuAq', 30, 'Voice', 'Sun', 'Group', 4, 'Ropes of water grip a boat or six people.'],
    ['Appease the Queen of Winter', 'MuAq', 65, 'Voice', 'Year', 'Boundary', 15, 'Buys the spring thaw of the Baltic from a faerie queen.', { ritual: true }],
    ['Still the Raging Waters', 'ReAq', 15, 'Voice', 'Concentration', 'Individual', 4, 'A small water goes flat calm.'],
    ['In Christ’s Footsteps', 'ReCo', 5, 'Personal', 'Concentration', 'Individual', 4, 'Water bears your weight.'],
  ]),
})
