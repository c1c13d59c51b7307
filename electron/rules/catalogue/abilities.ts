import { parseArt } from '#shared/arts'
import { capitalised, folded } from '#shared/words'

export const ABILITIES = {
  general: [
    'Animal Handling',
    'Athletics',
    'Awareness',
    'Bargain',
    'Brawl',
    'Carouse',
    'Charm',
    'Chirurgy',
    'Church Lore',
    'Concentration',
    'Etiquette',
    'Folk Ken',
    'Guile',
    'Hunt',
    'Intrigue',
    'Judaic Lore',
    'Leadership',
    'Legerdemain',
    'Music',
    'Order of Hermes Lore',
    'Profession: Scribe',
    'Ride',
    'Stealth',
    'Survival',
    'Swim',
    'Teaching',
  ],
  academic: [
    'Art of Memory',
    'Artes Liberales',
    'Civil and Canon Law',
    'Common Law',
    'Islamic Law',
    'Medicine',
    'Philosophiae',
    'Rabbinic Law',
    'Theology: Christian',
    'Theology: Islam',
    'Theology: Judaism',
  ],
  arcane: [
    'Code of Hermes',
    'Dominion Lore',
    'Enigmatic Wisdom',
    'Faerie Lore',
    'Faerie Magic',
    'Finesse',
    'Heartbeast',
    'Infernal Lore',
    'Magic Lore',
    'Magic Theory',
    'Parma Magica',
    'Penetration',
  ],
  martial: ['Bows', 'Great Weapon', 'Single Weapon', 'Thrown Weapon'],
  supernatural: [
    'Animal Ken',
    'Corpse Magic',
    'Crafter’s Healing',
    'Curse-Throwing',
    'Dowsing',
    'Embitterment',
    'Enchanting Music',
    'Entrancement',
    'Font of Knowledge',
    'Hex',
    'Induction',
    'Magic Sensitivity',
    'Persona',
    'Premonitions',
    'Second Sight',
    'Sense Holiness and Unholiness',
    'Sense Passions',
    'Shapeshifter',
    'Summon Animals',
    'Whistle Up the Wind',
    'Wilderness Sense',
  ],
}

const DEAD_LANGUAGES = ['Latin', 'Classical Greek', 'Hebrew', 'Gothic']
const LIVING_LANGUAGES = [
  'Arabic',
  'Basque',
  'Breton',
  'Castilian',
  'Catalan',
  'Czech',
  'Danish',
  'Dutch',
  'English',
  'Flemish',
  'French',
  'Frisian',
  'Gaelic',
  'German',
  'Greek',
  'High German',
  'Irish',
  'Italian',
  'Low German',
  'Magyar',
  'Middle English',
  'Norman French',
  'Norse',
  'Occitan',
  'Persian',
  'Polish',
  'Portuguese',
  'Provençal',
  'Russian',
  'Slavonic',
  'Spanish',
  'Welsh',
]

export const ABILITY_NAMES: readonly string[] = [
  ...Object.values(ABILITIES).flat(),
  ...DEAD_LANGUAGES,
  ...LIVING_LANGUAGES,
]

export const isSupernatural = (subject: string): boolean => ABILITIES.supernatural.includes(subject)

/** Any other tongue counts when its name says so, as in "Living Language: Sami". */
export const isLanguage = (subject: string): boolean =>
  DEAD_LANGUAGES.includes(subject) ||
  LIVING_LANGUAGES.includes(subject) ||
  /\blanguage\b|^speak /i.test(subject)

export const isLivingLanguage = (subject: string): boolean =>
  isLanguage(subject) && !DEAD_LANGUAGES.includes(subject) && !/^dead |latin/i.test(subject)

const SPELLINGS = new Map([
  ...ABILITY_NAMES.map((name): [string, string] => [folded(name), name]),
  ...DEAD_LANGUAGES.map((name): [string, string] => [folded(`Dead Language ${name}`), name]),
  ...LIVING_LANGUAGES.map((name): [string, string] => [folded(`Living Language ${name}`), name]),
  ['mt', 'Magic Theory'],
  ['parma', 'Parma Magica'],
  ['scribe', 'Profession: Scribe'],
])

/** The one spelling under which an Art or Ability is kept: the catalogue's, or one already on the sheet. */
export const subjectNamed = (typed: string, known: Iterable<string> = []): string => {
  const key = folded(typed)
  return (
    parseArt(typed) ??
    SPELLINGS.get(key) ??
    [...known].find((name) => folded(name) === key) ??
    capitalised(typed.trim())
  )
}
