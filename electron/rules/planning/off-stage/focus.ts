import { SPELL_HARM } from '#rules/catalogue/core/spells/harm'
import { Names, stemsOf } from '#rules/catalogue/names'
import type { Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { marked } from '#rules/game/characters/traits'
import { type Art, type Form, isForm } from '#shared/arts'
import { once } from '#shared/once'
import type { Spell } from '#shared/spell'

/** Which spells are within a Magical Focus. */

interface Focus {
  field: string
  /** Other words for it. */
  also?: readonly string[]
  /** The Form first. */
  arts: readonly Art[]
  /** Forms that may stand in that one's place. */
  orForms?: readonly Form[]
  /** The names of the spells of those Arts that are surely within it, or else a test of them. */
  spells: RegExp | ((spell: Spell) => boolean)
}

/** Those that a generated magus may be given, in the sizes that the core book's samples have. */
// prettier-ignore
const DRAWN: readonly (Focus & { size: 'Major' | 'Minor' })[] = [
  { field: 'birds', size: 'Major', arts: ['Animal'], spells: /\b(bird|raven|hawk|eagle|falcon|crow|owl)/i },
  { field: 'canines', also: ['dogs', 'hounds'], size: 'Minor', arts: ['Animal'], spells: /\b(hound|wolf|wolves|dog)/i },
  { field: 'salt water', also: ['sea', 'ocean', 'seawater'], size: 'Major', arts: ['Aquam'], spells: /\b(seas?|ocean|neptune|tides?)\b/i },
  { field: 'ice', size: 'Minor', arts: ['Aquam'], spells: /\b(ice|icy|icicle)\b/i },
  { field: 'weather', also: ['storms'], size: 'Major', arts: ['Auram'], spells: /wind|rain|storm|cloud|lightning|thunder|snow|fog|mist|weather|tempest/i },
  { field: 'wind', also: ['air'], size: 'Minor', arts: ['Auram'], spells: /wind|gale|gust|breeze/i },
  { field: 'lightning', size: 'Minor', arts: ['Auram'], spells: /lightning/i },
  { field: 'necromancy', also: ['dead', 'undead', 'corpses'], size: 'Major', arts: ['Corpus'], orForms: ['Mentem'], spells: /corpse|cadaver|\bdead\b|charnel|black gate|ghost|haunting/i },
  { field: 'healing', also: ['healing wounds'], size: 'Minor', arts: ['Corpus', 'Creo'], orForms: ['Animal', 'Herbam'], spells: /\b(heal|wounds?|purified|made whole|restoration|limb)/i },
  { field: 'trees', also: ['living trees', 'forests'], size: 'Major', arts: ['Herbam'], spells: /\b(trees?|oak|forest)\b/i },
  { field: 'wood', size: 'Minor', arts: ['Herbam'], spells: /\b(wood|wooden|staff|timber)\b/i },
  { field: 'light', size: 'Minor', arts: ['Ignem'], spells: /\b(light|lamp|moonbeam)\b/i },
  { field: 'hurled fire', size: 'Minor', arts: ['Ignem', 'Creo'], spells: /\b(pilum|ball|arc|bolt|dart) of\b/i },
  { field: 'disguise', also: ['changing appearance', 'changing own appearance'], size: 'Major', arts: ['Imaginem', 'Muto'], spells: /disguise|ennobled/i },
  { field: 'invisibility', size: 'Minor', arts: ['Imaginem', 'Perdo'], spells: /invisib/i },
  { field: 'memories', also: ['memory'], size: 'Major', arts: ['Mentem'], spells: /memor|recollection/i },
  { field: 'sleep', size: 'Minor', arts: ['Mentem'], spells: /slumber|sleep/i },
  { field: 'stone', also: ['rock'], size: 'Major', arts: ['Terram'], spells: /\b(stones?|rock|granite)\b/i },
  { field: 'metals', size: 'Major', arts: ['Terram'], spells: /\b(metal|iron|rust|gold|steel|razor|sword)/i },
  { field: 'demons', also: ['infernal'], size: 'Major', arts: ['Vim'], spells: /demon/i },
  { field: 'vis', size: 'Minor', arts: ['Vim'], spells: /\bvis\b/i },
]

const ALL = (): boolean => true

/** The core book's other samples, and those that its magi and players often have. */
// prettier-ignore
const OTHERS: readonly Focus[] = [
  { field: 'damage', arts: [], spells: ({ name }) => SPELL_HARM[name] !== undefined },
  { field: 'self-transformation', also: ['shape-shifting', 'shapechanging'], arts: ['Corpus', 'Muto'], orForms: ['Mentem'], spells: ({ range }) => range === 'Personal' },
  { field: 'transforming humans into animals', arts: ['Corpus', 'Muto'], spells: ({ requisites }) => requisites.includes('Animal') },
  { field: 'mammals', also: ['beasts'], arts: ['Animal'], spells: /\b(hound|wolf|wolves|dog|steed|horse|mount|bear|boar|bull|lion|cat|rats?|herd)\b/i },
  { field: 'domesticated animals', also: ['livestock'], arts: ['Animal'], spells: /\b(hound|dog|steed|horse|mount|bull|herd|flock)\b/i },
  { field: 'horses', also: ['equines'], arts: ['Animal'], spells: /\b(steed|horse|mount)\b/i },
  { field: 'birds of prey', also: ['raptors'], arts: ['Animal'], spells: /\b(hawk|eagle|falcon|owl)/i },
  { field: 'fresh water', also: ['rivers', 'small streams'], arts: ['Aquam'], spells: /\b(river|stream|brook|spring|naiads?|lake|well)\b/i },
  { field: 'rain', arts: ['Auram'], spells: /\brain/i },
  { field: 'aging', also: ['ageing', 'age'], arts: ['Corpus'], spells: /\b(decrepit|youth|age[ds]?\b|years)/i },
  { field: 'disease', also: ['illness', 'sickness'], arts: ['Corpus'], spells: /disease|plague|leprous|fever|purified body|physician/i },
  { field: 'fire', also: ['flames'], arts: ['Ignem'], spells: /fire|fiery|flames?\b(?<!without flame)|conflagration|blaz|inferno|burn/i },
  { field: 'cold', also: ['frost'], arts: ['Ignem', 'Perdo'], spells: /\b(cold|chill|icy|frost|winter|freez)/i },
  { field: 'darkness', also: ['shadows'], arts: ['Ignem', 'Perdo'], spells: /gloom|dark|without light|shadow/i },
  { field: 'illusions', also: ['phantasms'], arts: ['Imaginem', 'Creo'], spells: ALL },
  { field: 'visual images', also: ['sight'], arts: ['Imaginem'], spells: /invisib|image|disguise|veil|eyes|phantasm/i },
  { field: 'auditory images', also: ['sound'], arts: ['Imaginem'], spells: /\b(ear|voice|silence|notes|sound|talking)\b/i },
  { field: 'emotions', arts: ['Mentem'], spells: /panic|\bire\b|emotion|calm|heart|courage|fear|rage|love|lust|sorrow|despair/i },
  { field: 'anger', also: ['rage'], arts: ['Mentem'], spells: /\b(ire|rage|anger|wrath|fury)\b/i },
  { field: 'fear', arts: ['Mentem'], spells: /panic|fear|terror|dread/i },
  { field: 'erasing memories', arts: ['Mentem', 'Perdo'], spells: /memor|recollection/i },
  { field: 'changing memories', arts: ['Mentem', 'Muto'], spells: /memor|recollection|past of another/i },
  { field: 'ghosts', also: ['spirits', 'commanding spirits'], arts: ['Mentem'], spells: /ghost|spirit|\bdead\b|black gate/i },
  { field: 'creating metals', arts: ['Terram', 'Creo'], spells: /\b(metal|iron|gold|steel|silver|midas|sword)/i },
  { field: 'destroying stone', arts: ['Terram', 'Perdo'], spells: /stone|rock|granite|shattering|castle/i },
  { field: 'wards', also: ['warding'], arts: ['Rego'], spells: /\bward|circle of beast|circular ward/i },
  { field: 'dispelling', also: ['countermagic'], arts: ['Vim', 'Perdo'], spells: /unravel|mundane silence|disenchant|dispel/i },
  { field: 'teleportation', also: ['instant transport'], arts: ['Corpus', 'Rego'], spells: /leap|stride|homecoming/i },
]

const foci = once(
  () =>
    new Names<Focus>(
      [...DRAWN, ...OTHERS].flatMap((one) =>
        [one.field, ...(one.also ?? [])].map((name) => [name, one] as const),
      ),
    ),
)

/** The Foci that suit a magus of these Arts, as a sheet names them. */
export const fociFor = (favours: readonly string[]): string[] =>
  DRAWN.filter(({ arts }) => arts.every((art) => favours.includes(art))).map(
    ({ size, field }) => `${size} Magical Focus (${field})`,
  )

const covers = ({ arts, orForms = [], spells }: Focus, spell: Spell): boolean =>
  arts.every(
    (art) => art === spell.technique || art === spell.form || (isForm(art) && orForms.includes(spell.form)),
  ) && (spells instanceof RegExp ? spells.test(spell.name) : spells(spell))

/** Any other field covers the spells whose name, Arts or line in the catalogue has all its words. */
const mentions = ({ catalogue }: Ruleset, words: readonly string[], spell: Spell): boolean => {
  const told = stemsOf([spell.name, spell.technique, spell.form, catalogue.spell(spell)?.line].join(' '))
  return words.length > 0 && words.every((word) => told.includes(word))
}

/** A test of spells, for the Foci with these fields. */
export const withinFoci = (rules: Ruleset, fields: readonly string[]): ((spell: Spell) => boolean) => {
  const tests = fields.map((field) => {
    const [focus, words] = [foci().read(field), stemsOf(field)]
    return (spell: Spell): boolean => (focus ? covers(focus, spell) : mentions(rules, words, spell))
  })
  return (spell) => tests.some((test) => test(spell))
}

const fieldsOf = (rules: Ruleset, who: Character): string[] =>
  marked(rules, who, 'focus').flatMap(({ choice }) => choice || [])

/** Ticks the spells within his Focus that he has learned since. Those that he had stay as the GM left them. */
export const markFocus = (rules: Ruleset, who: Character, before: Character): void => {
  const isWithin = withinFoci(rules, fieldsOf(rules, who))
  for (const [key, spell] of who.spells)
    if (!spell.focus && !before.spells.has(key) && isWithin(spell))
      who.spells.set(key, { ...spell, focus: true })
}

/** The fields of the Foci among these Virtues and Flaws. */
export const fieldsNamed = ({ catalogue }: Ruleset, traits: readonly string[]): string[] =>
  traits.flatMap((name) => {
    const { entry, choice } = catalogue.traitNamed(name) ?? {}
    return (entry?.marks?.includes('focus') && choice) || []
  })

/** A warning for each Focus of the GM's choosing that covers none of his spells. */
export const unusedFoci = (rules: Ruleset, who: Character, fixed: readonly string[]): string[] =>
  fieldsNamed(rules, fixed)
    .filter((field) => ![...who.spells.values()].some(withinFoci(rules, [field])))
    .map((field) => `No spell was found to be within the Focus (${field}). Tick any that is, with Edit.`)
