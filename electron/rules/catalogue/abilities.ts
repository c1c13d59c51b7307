import { ARTS, parseArt } from '#shared/arts'
import type { AbilityItem, AbilityType } from '#shared/catalogue'
import { once } from '#shared/once'
import { alphabetical, capitalised, folded } from '#shared/words'
import { abilities } from './contents/abilities'
import { gathered } from './contents/contents'
import { ABILITY_ITEMS } from './core/abilities'
import { HOUSES } from './core/houses'
import { Names, stemsOf } from './names'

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
  'Aragonese',
  'Basque',
  'Breton',
  'Castilian',
  'Catalan',
  'Czech',
  'Danish',
  'Dutch',
  'East Norse',
  'East Slavonic',
  'English',
  'Flemish',
  'French',
  'Frisian',
  'Gaelic',
  'German',
  'Greek',
  'High French',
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
  'Romansch',
  'Russian',
  'Sicilian',
  'Slavonic',
  'South Slavonic',
  'Spanish',
  'Vlach',
  'Welsh',
  'West Norse',
  'West Slavonic',
]

export const ABILITY_NAMES: readonly string[] = [
  ...Object.values(ABILITIES).flat(),
  ...DEAD_LANGUAGES,
  ...LIVING_LANGUAGES,
]

/** Every book's Abilities, by their folded names. */
const printed = once(() => new Map(gathered(abilities).map((item) => [folded(item.name), item])))

/** Those that leave a choice after a word of their own: "Divination (Method)" is that of "Divination: Dreams". */
const families = once(() =>
  [...printed().values()]
    .filter(({ name, book }) => book !== 'core' && /^[^(]+\(\w+\)$/.test(name))
    .map((item) => ({ item, word: folded(item.name.replace(/\(.*/, '')) })),
)

const printedAs = (subject: string): AbilityItem | undefined =>
  printed().get(folded(subject)) ??
  families().find(({ word }) => `${folded(subject)} `.startsWith(`${word} `))?.item

export const isSupernatural = (subject: string): boolean =>
  ABILITIES.supernatural.includes(subject) || printedAs(subject)?.type === 'supernatural'

const accelerated = once(
  () => new Set([...printed().values()].flatMap((item) => (item.accelerated ? item.name : []))),
)

/** Whether the books have it advance as an Art does, as Accelerated Abilities and most hedge Arts do. */
export const isAccelerated = (subject: string): boolean => accelerated().has(subject)

/** Any other tongue counts when its name says so, as in "Living Language: Sami". */
export const isLanguage = (subject: string): boolean =>
  DEAD_LANGUAGES.includes(subject) ||
  LIVING_LANGUAGES.includes(subject) ||
  /\blanguage\b|^speak /i.test(subject)

export const isLivingLanguage = (subject: string): boolean =>
  isLanguage(subject) && !DEAD_LANGUAGES.includes(subject) && !/^dead |latin/i.test(subject)

const subjects = once(
  () =>
    new Names<string>([
      ...[...ARTS, ...ABILITY_NAMES].map((name) => [name, name] as const),
      ...DEAD_LANGUAGES.map((name) => [`Dead Language ${name}`, name] as const),
      ...LIVING_LANGUAGES.map((name) => [`Living Language ${name}`, name] as const),
      ...LIVING_LANGUAGES.map((name) => [`Native Language ${name}`, name] as const),
      ...Object.entries({
        MT: 'Magic Theory',
        AL: 'Artes Liberales',
        Artes: 'Artes Liberales',
        'Liberal Arts': 'Artes Liberales',
        Parma: 'Parma Magica',
        Philosophy: 'Philosophiae',
        Riding: 'Ride',
        Swimming: 'Swim',
        Hunting: 'Hunt',
        Scribe: 'Profession: Scribe',
        'OoH Lore': 'Order of Hermes Lore',
      }),
    ]),
)

// prettier-ignore
const TRIBUNALS = ['Hibernia', 'Iberia', 'Levant', 'Normandy', 'Novgorod', 'Provence', 'Rhine', 'Stonehenge', 'Thebes', 'Transylvania']

/** The words of which the names of Lores, Crafts and the like are often made. */
const otherWords = once(
  () =>
    new Names(
      [
        ...[...ABILITY_NAMES, ...ABILITY_ITEMS.map(({ name }) => name), ...HOUSES.map(({ name }) => name)],
        ...[...TRIBUNALS, 'House', 'Tribunal', 'Covenant', 'Mastery'],
      ].map((name) => [name, name]),
    ),
)

/** A supplement's Ability must be spelt as printed, since many are common words, one letter away from a GM's own. */
const asPrinted = (typed: string): string | undefined => {
  const name = printed().get(folded(typed))?.name
  return name?.includes('(') ? undefined : name
}

/** The books' Art or Ability that is meant, if any is. */
export const knownSubject = (typed: string): string | undefined =>
  parseArt(typed) ?? asPrinted(typed) ?? subjects().read(typed)

/**
 * The id of an Art or Ability, which is its name in one spelling: the catalogue's, or else that of
 * one of the `known`, such as those already on a sheet.
 */
export const subjectNamed = (typed: string, known: Iterable<string> = []): string => {
  const others = [...known]
  const key = stemsOf(typed).sort().join(' ')
  return (
    others.find((name) => name === typed) ??
    parseArt(typed) ??
    asPrinted(typed) ??
    subjects().exactly(typed) ??
    others.find((name) => stemsOf(name).sort().join(' ') === key) ??
    subjects().read(typed) ??
    capitalised(otherWords().rejoined(typed.trim()))
  )
}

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
  return printedAs(subject) ?? printed().get(folded(familyOf(subject)))
}
