import type { TraitEntry } from '#rules/catalogue/trait-entry'
import type { Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { marked } from '#rules/game/characters/traits'
import type { Art } from '#shared/arts'
import type { Spell } from '#shared/spell'
import { folded } from '#shared/words'

/** What sets one magus's magic apart: a Magical Focus, or a Virtue or Flaw of one of the saga's supplements. */

interface Focus {
  field: string
  size: 'Major' | 'Minor'
  /** The Form first. */
  arts: readonly Art[]
  /** The names of the spells of those Arts that are surely within it. */
  spells: RegExp
}

/** Of the sizes that the core book's samples have. */
// prettier-ignore
const FOCI: readonly Focus[] = [
  { field: 'birds', size: 'Major', arts: ['Animal'], spells: /\b(bird|raven|hawk|eagle|falcon|crow|owl)/i },
  { field: 'canines', size: 'Minor', arts: ['Animal'], spells: /\b(hound|wolf|wolves|dog)/i },
  { field: 'salt water', size: 'Major', arts: ['Aquam'], spells: /\b(seas?|ocean|neptune|tides?)\b/i },
  { field: 'ice', size: 'Minor', arts: ['Aquam'], spells: /\b(ice|icy|icicle)\b/i },
  { field: 'weather', size: 'Major', arts: ['Auram'], spells: /wind|rain|storm|cloud|lightning|thunder|snow|fog|mist|weather|tempest/i },
  { field: 'wind', size: 'Minor', arts: ['Auram'], spells: /wind|gale|gust|breeze/i },
  { field: 'lightning', size: 'Minor', arts: ['Auram'], spells: /lightning/i },
  { field: 'necromancy', size: 'Major', arts: ['Corpus'], spells: /corpse|cadaver|dead|charnel|black gate/i },
  { field: 'healing', size: 'Minor', arts: ['Corpus', 'Creo'], spells: /\b(heal|wounds?|purified|made whole|restoration|limb)/i },
  { field: 'trees', size: 'Major', arts: ['Herbam'], spells: /\b(trees?|oak|forest)\b/i },
  { field: 'wood', size: 'Minor', arts: ['Herbam'], spells: /\b(wood|wooden|staff|timber)\b/i },
  { field: 'light', size: 'Minor', arts: ['Ignem'], spells: /\b(light|lamp|moonbeam)\b/i },
  { field: 'hurled fire', size: 'Minor', arts: ['Ignem', 'Creo'], spells: /\b(pilum|ball|arc|bolt|dart) of\b/i },
  { field: 'disguise', size: 'Major', arts: ['Imaginem', 'Muto'], spells: /disguise|ennobled/i },
  { field: 'invisibility', size: 'Minor', arts: ['Imaginem', 'Perdo'], spells: /invisib/i },
  { field: 'memories', size: 'Major', arts: ['Mentem'], spells: /memor|recollection/i },
  { field: 'sleep', size: 'Minor', arts: ['Mentem'], spells: /slumber|sleep/i },
  { field: 'stone', size: 'Major', arts: ['Terram'], spells: /\b(stones?|rock|granite)\b/i },
  { field: 'metals', size: 'Major', arts: ['Terram'], spells: /\b(metal|iron|rust|gold|steel|razor|sword)/i },
  { field: 'demons', size: 'Major', arts: ['Vim'], spells: /demon/i },
  { field: 'vis', size: 'Minor', arts: ['Vim'], spells: /\bvis\b/i },
]

/** The Foci that suit a magus of these Arts, as a sheet names them. */
export const fociFor = (favours: readonly string[]): string[] =>
  FOCI.filter(({ arts }) => arts.every((art) => favours.includes(art))).map(
    ({ size, field }) => `${size} Magical Focus (${field})`,
  )

export const isInFocus = (traits: readonly string[], { name, technique, form }: Spell): boolean =>
  FOCI.some(
    ({ field, arts, spells }) =>
      arts.every((art) => art === technique || art === form) &&
      spells.test(name) &&
      traits.some((trait) => /focus/i.test(trait) && folded(trait).endsWith(`focus ${field}`)),
  )

/** Ticks the spells that are within his Focus. */
export const markFocus = (rules: Ruleset, who: Character): void => {
  const foci = marked(rules, who, 'focus').map(({ choice = '' }) => `Focus (${choice})`)
  for (const [key, spell] of who.spells)
    if (!spell.focus && isInFocus(foci, spell)) who.spells.set(key, { ...spell, focus: true })
}

/** Whether it can be had at creation with no choice, and with no more on the sheet than a House. */
const standsAlone = (
  { name, asks, limits = {}, brings, grants, xp, marks = [] }: TraitEntry,
  house: string,
): boolean => {
  const { house: needed = house, excludes: _excludes, times: _times, ...others } = limits
  return (
    needed === house &&
    !name.includes('(') &&
    !(asks ?? brings ?? grants ?? xp) &&
    !Object.keys(others).length &&
    !marks.includes('childish')
  )
}

/** The Hermetic Virtues or Flaws of the saga's supplements. Those of Mysteries and lost magic are won in play, and are left out. */
export const ofSupplements = ({ catalogue }: Ruleset, kind: 'virtue' | 'flaw', house: string): string[] =>
  catalogue
    .items('traits')
    .filter((entry) => entry.kind === kind && entry.type === 'Hermetic' && entry.sizes.length === 1)
    .filter((entry) => entry.book && !NOT_DRAWN_ON.includes(entry.book) && standsAlone(entry, house))
    .map(({ name }) => name)

const NOT_DRAWN_ON: readonly string[] = [
  'core',
  'mysteries',
  'houses-of-hermes-mystery-cults',
  'ancient-magic',
  'legends-of-hermes',
  'hedge-magic',
]
