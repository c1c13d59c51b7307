import { parseArt } from '#shared/arts'
import type { AbilityItem, AbilityType } from '#shared/catalogue'
import { alphabetical, capitalised, folded } from '#shared/words'
import { ABILITY_ITEMS } from './core/abilities'

const namesOf = (type: AbilityType, ...usualChoices: string[]): string[] =>
  ABILITY_ITEMS.filter((item) => item.type === type && !item.name.includes('('))
    .map((item) => item.name)
    .concat(usualChoices)
    .sort(alphabetical)

/** Names that can go on a sheet as they are, with no choice left to make. */
export const ABILITIES: Record<AbilityType, string[]> = {
  general: namesOf('general', 'Church Lore', 'Order of Hermes Lore', 'Profession: Scribe'),
  academic: namesOf('academic'),
  arcane: namesOf('arcane'),
  martial: namesOf('martial'),
  supernatural: namesOf('supernatural', 'Enchanting Music'),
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

const BY_NAME = new Map(ABILITY_ITEMS.map((item) => [folded(item.name), item]))

const familyOf = (subject: string): string => {
  if (isLanguage(subject)) return isLivingLanguage(subject) ? '(Living Language)' : '(Dead Language)'
  if (/^craft\b/i.test(subject)) return 'Craft (Type)'
  if (/^profession\b/i.test(subject)) return 'Profession (Type)'
  if (/^enchanting\b/i.test(subject)) return 'Enchanting (Ability)'
  if (!/\blore\b/i.test(subject)) return ''
  if (/\bcult\b/i.test(subject)) return '(Mystery Cult) Lore'
  return /\b(organi[sz]ation|church|order|house|guild)\b/i.test(subject)
    ? '(Organization) Lore'
    : '(Area) Lore'
}

/** The catalogue's entry for an Ability as a sheet names it: "Latin" is a (Dead Language). */
export const findAbility = (typed: string): AbilityItem | undefined => {
  const subject = subjectNamed(typed)
  return BY_NAME.get(folded(subject)) ?? BY_NAME.get(folded(familyOf(subject)))
}
