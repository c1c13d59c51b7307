import type { World } from '#rules/engine/ruleset'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, Facts } from '#shared/character'
import { COVENANT, Covenant } from '#shared/covenant'
import { fieldsOf } from '#shared/fields'
import type { Holdings, Registers } from '#shared/lists'
import { formatSeason, Season } from '#shared/season'
import { capitalised, plain } from '#shared/words'

/** Any part of the state in a GM's words. What has no word here is called by its own name, so nothing is left out. */

const LISTS: Partial<Record<keyof Holdings | keyof Registers, string>> = {
  traits: 'Virtue or Flaw',
  spells: 'Spell',
  specialities: 'Speciality',
  projects: 'Work in hand',
  read: 'Last read',
  written: 'Tractatus written',
  studied: 'Last studied',
  warpedIn: 'Last warped',
  withMaster: 'Season with the master',
  books: 'Book',
  lostBooks: 'Lost book',
  loans: 'Loan',
  correspondences: 'Correspondence',
  realiaStudied: 'Seasons with the realia',
  labs: 'Laboratory',
  devices: 'Device',
  visSources: 'Vis source',
  visLots: 'Lot of vis',
  longFatigue: 'Long-term Fatigue',
  mortified: 'Vis drawn from the flesh',
  care: 'Help with recovery',
  absences: 'Time away',
  ritual: 'Longevity Ritual',
  visCosts: 'Standing cost',
  threads: 'Loose end',
  rules: 'House rule',
  scripts: 'Initiation Script',
  mysteries: 'Mystery',
  refinements: 'Inner heartbeast',
  discoveries: 'Component discovered',
  fading: 'Learning not yet bound',
  castingTools: 'Casting tool',
  ferment: 'Extraction under way',
  rulebooks: 'Book in use',
}

const FIELDS: Record<string, string> = {
  ...Object.fromEntries([Facts, Covenant].flatMap(fieldsOf).map(({ key, label }) => [key, label])),
  ...CHARACTERISTIC_NAMES,
  ...Object.fromEntries(
    CHARACTERISTICS.map((key) => [`aging.${key}`, `Aging Points in ${CHARACTERISTIC_NAMES[key]}`]),
  ),
  died: 'Death',
  fate: 'Cause of death',
  sparedIn: 'Last year that left no mark',
}

export const COUNTERS: Record<string, string> = {
  decrepitude: 'Decrepitude points',
  warping: 'Warping Points',
  confidence: 'Confidence Points',
  youth: 'Years younger in looks',
  extraYears: 'Extra years of age',
}

/** The lists and fields whose numbers are seasons. */
const SEASONS = [
  'read',
  'roseIn',
  'season',
  'since',
  'until',
  'died',
  'began',
  'fixed',
  'due',
  'from',
  'made',
  'clarifiedIn',
]
/** Fields that only the rules read. */
const UNSAID = ['id', 'resume', 'references', 'authorId', 'story', 'entry']
const NAMING = ['title', 'name', 'label', 'text']

type Data = Record<string, unknown>
export const isData = (value: unknown): value is Data =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const spaced = (key: string): string => key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
export const fieldName = (key: string): string => FIELDS[key] ?? capitalised(spaced(key))
export const listName = (list: string): string => LISTS[list as keyof typeof LISTS] ?? fieldName(list)

export const ownName = (value: unknown): string | undefined =>
  isData(value) ? NAMING.map((key) => value[key]).find((name) => typeof name === 'string') : undefined

/** Words for two Worlds. Whatever only one of them has is still known by its name. */
export class Wording {
  constructor(private readonly worlds: readonly [World, World]) {}

  /** What an id stands for. Ids are a few letters and then a number. */
  nameOf(id: string): string | undefined {
    if (id === COVENANT) return 'the covenant'
    if (!/^[a-z]{1,8}\d[\w.:-]*$/.test(id)) return undefined
    for (const { state } of this.worlds) {
      const lists = Object.values(state).filter((one) => one instanceof Map)
      const name = lists.map((list) => ownName(list.get(id))).find(Boolean)
      if (name) return name + this.apart(id, name)
    }
    return ''
  }

  /** What tells someone from a namesake: the year of birth, or else the order in which they were entered. */
  private apart(id: string, name: string): string {
    const people = new Map(this.worlds.flatMap(({ state }) => [...state.characters]))
    const born = people.get(id)?.facts.born
    const namesakes = [...people.values()].filter((who) => who.name === name && who.id !== id)
    if (!people.has(id) || !namesakes.length) return ''
    if (born !== undefined && namesakes.every(({ facts }) => facts.born !== born)) return ` (born ${born})`
    const earlier = namesakes.filter((who) => who.id.localeCompare(id, 'en', { numeric: true }) < 0)
    return ` (no. ${earlier.length + 1} of that name)`
  }

  /** A key such as "vis owed c12", with names for its ids. */
  key(key: string): string {
    const rule = this.worlds.flatMap(({ rules }) => rules.variants).find(({ id }) => id === key)
    if (rule || /^[\d.]+$/.test(key)) return rule?.label ?? ''
    const words = key.split(' ').map((word) => this.nameOf(word) ?? word)
    return words.filter(Boolean).join(' ')
  }

  /** Of an object, the fields for which `told` holds. */
  value(value: unknown, key: string, told: (field: string) => boolean = () => true): string {
    if (value === undefined || value === null) return 'none'
    if (typeof value === 'boolean') return value ? 'yes' : 'no'
    if (typeof value === 'number')
      return SEASONS.includes(key) && Season.safeParse(value).success
        ? formatSeason(value, this.worlds[0].opens)
        : plain(value)
    if (Array.isArray(value))
      return value.map((one) => ownName(one) ?? this.value(one, key)).join(', ') || 'none'
    if (!isData(value)) return this.nameOf(String(value)) ?? String(value)
    return Object.keys(value)
      .filter((field) => !UNSAID.includes(field) && told(field))
      .map((field) => `${this.nameOf(field) ?? spaced(field)} ${this.value(value[field], field)}`)
      .join(', ')
  }
}
