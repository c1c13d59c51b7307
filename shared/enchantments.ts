import { z } from 'zod'
import { rare } from './activity-parts'
import { Art, Form, Technique } from './arts'
import { choice, flag, Id, listedIn, many, name, Name, pick, prose, text, whole } from './fields'
import { Season } from './season'
import { Spell } from './spell'

/** Enchanted devices, familiars and Longevity Rituals, as a saga keeps them. */

export const MATERIAL_NAMES = {
  cloth: 'Cloth',
  glass: 'Glass',
  wood: 'Wood',
  leather: 'Leather',
  bone: 'Bone',
  softStone: 'Soft stone',
  hardStone: 'Hard stone',
  baseMetal: 'Base metal',
  silver: 'Silver',
  gold: 'Gold',
  semiPreciousGem: 'Semi-precious gem',
  preciousGem: 'Precious gem',
  pricelessGem: 'Priceless gem',
} as const

export const Part = z.object({
  material: choice('Material', MATERIAL_NAMES),
  size: choice('Size', {
    tiny: 'Tiny: ring, gem',
    small: 'Small: wand, dagger',
    medium: 'Medium: sword, skull',
    large: 'Large: staff, cloak',
    huge: 'Huge: boat, room',
    huge10: 'Ten times huge',
    huge100: 'A hundred times huge',
    huge1000: 'A thousand times huge',
  }),
})
export type Part = z.infer<typeof Part>

export const FREQUENCIES = {
  once: 'Once a day',
  twice: '2 a day',
  thrice: '3 a day',
  six: '6 a day',
  twelve: '12 a day',
  twentyFour: '24 a day',
  fifty: '50 a day',
  unlimited: 'Unlimited',
  constant: 'Constant',
} as const

export const EXPIRIES = { never: 'For good', one: '1 year', seven: '7 years', seventy: '70 years' } as const

/** An effect as it is designed: a spell, and the modifications that change its level in a device. */
export const Power = z.object({
  spell: Spell.meta({ title: 'Spell' }),
  uses: choice('Uses', FREQUENCIES).default('once'),
  penetration: whole('Penetration', 0, 200, { hint: 'One level for every 2' }).optional(),
  expiry: choice('Lasts from first use', EXPIRIES, rare).default('never'),
  trigger: text('Trigger', rare).optional(),
  concentration: flag('Maintains concentration', rare).optional(),
  restricted: flag('Only named people can use it', rare).optional(),
  environmental: flag('Environmental trigger', rare).optional(),
  fast: flag('Fast trigger', rare).optional(),
  linked: flag('Linked trigger', rare).optional(),
})
export type Power = z.infer<typeof Power>

/** `level` is the modified level, and `by` the enchanter if one of the saga's people. */
export const Instilled = Power.extend({
  level: z.int(),
  pawns: z.int(),
  by: Id.optional(),
  /** Its Penetration, where the enchanter’s Flaw made that less than was bought. */
  reach: z.int().optional(),
  unknown: z.boolean().optional(),
})
export type Instilled = z.infer<typeof Instilled>

export const DEVICE_KINDS = {
  lesser: 'Lesser enchantment',
  invested: 'Invested device',
  charged: 'Charged item',
  other: 'Other wonder',
} as const

export const shapes = many(listedIn('shapes', 'Shape or material'), 'Shapes and materials', {
  hint: 'Those whose bonuses it can give',
}).default([])

export const elderRunes = many(Art, 'Elder Runes', {
  hint: 'A Technique, a Form, or one of each',
  virtues: ['verditius-elder-runes'],
}).optional()

export const Device = z.object({
  name: Name,
  kind: choice('Kind', DEVICE_KINDS),
  /** A person, or the covenant. */
  holder: Id,
  parts: z.array(Part),
  shapes: z.array(Name),
  /** The pawns' worth of effects that it has been opened for. */
  capacity: z.int(),
  powers: z.array(Instilled),
  maker: Id.optional(),
  /** The Craft with which a Verditius made it, and the strength of its runes. */
  craft: Name.optional(),
  runes: z.int().optional(),
  elderRunes: z.array(Art).optional(),
  /** The levels that reforgings have added to each effect, for the next reforging. */
  reforged: z.int().optional(),
  /** The maker of an attuned item, until the tie is severed. */
  tiedTo: Id.optional(),
  /** Of an item of quality: what it adds to rolls, and the Shape or Material bonus from which it has that. */
  quality: z.object({ bonus: z.int(), for: z.string() }).optional(),
  /** Of an automaton. */
  might: z.int().optional(),
  talismanOf: Id.optional(),
  /** One that is `typed` is not among the Shape and Material bonuses. */
  attunements: z.array(z.object({ name: Name, bonus: z.int(), typed: z.boolean().optional() })),
  /** An investigation has shown that it is a talisman. */
  recognised: z.boolean().optional(),
  lost: z.object({ season: Season, how: z.string() }).optional(),
  notes: z.string().optional(),
})
export type Device = z.infer<typeof Device>

/** A device that was not made in play, as the GM describes it. */
export const FoundDevice = z.object({
  name: name('Name'),
  kind: Device.shape.kind.default('lesser'),
  charges: whole('Charges', 0, 10_000, { hint: 'Of a charged item' }).optional(),
  powers: many(
    Power.extend({ unknown: flag('Unknown until investigated').optional(), by: Id.optional() }),
    'Effects',
  ).default([]),
  capacity: whole('Opened for pawns', 0, 1000, { hint: 'Of an invested device', rare: true }).optional(),
  shapes: shapes.meta({ title: 'Shapes and materials', rare: true }),
  maker: pick('person', 'Made by', rare).optional(),
  talismanOf: pick('person', 'Talisman of', rare).optional(),
  attunements: many(listedIn('shapeBonuses', 'Attunement'), 'Attunements', rare).default([]),
  otherAttunements: many(
    z.object({ name: name('For'), bonus: whole('Bonus', 1, 50) }),
    'Attunements that are not in the list',
    rare,
  ).optional(),
  quality: listedIn('shapeBonuses', 'If an item of quality, its bonus', rare).optional(),
  qualityLimit: whole('That bonus is at most', 0, 50, {
    hint: 'Its maker’s Philosophiae',
    rare: true,
  }).optional(),
  notes: prose('Notes', rare).optional(),
  /** What it is made of, where that is known. */
  parts: z.array(Part).max(100).optional(),
})
export type FoundDevice = z.infer<typeof FoundDevice>

/** What the Lab Text of an enchantment can repeat. */
export const Recipe = z.object({
  kind: z.enum(['charged', 'lesser', 'invested', 'talisman', 'bond']),
  power: Power,
  parts: z.array(Part),
  bonuses: z.array(Name),
})
export type Recipe = z.infer<typeof Recipe>

export const CORD_NAMES = { gold: 'Golden cord', silver: 'Silver cord', bronze: 'Bronze cord' } as const
export type Cord = keyof typeof CORD_NAMES
export const CORDS = Object.keys(CORD_NAMES) as Cord[]
const cord = (name: Cord): z.ZodDefault<z.ZodInt> => whole(CORD_NAMES[name], 0, 5).default(0)
export const Cords = z.object({ gold: cord('gold'), silver: cord('silver'), bronze: cord('bronze') })
export type Cords = z.infer<typeof Cords>

/** The cords with which Faerie Magic keeps a faerie familiar's bond from decaying. */
export const FAERIE_CORD_NAMES = { leaden: 'Leaden cord', iron: 'Iron cord', tin: 'Tin cord' } as const
export type FaerieCord = keyof typeof FAERIE_CORD_NAMES
export const FAERIE_CORDS = Object.keys(FAERIE_CORD_NAMES) as FaerieCord[]
const faerieCord = (name: FaerieCord): z.ZodOptional<z.ZodInt> =>
  whole(FAERIE_CORD_NAMES[name], 0, 5, { hint: 'For a faerie familiar', ...rare }).optional()
export const FaerieCords = z.object({
  leaden: faerieCord('leaden'),
  iron: faerieCord('iron'),
  tin: faerieCord('tin'),
})
export type FaerieCords = z.infer<typeof FaerieCords>

/** As a form describes them: the animal, and the bond that the maga chooses for it. */
export const Beast = z.object({
  name: name('Familiar’s name').optional(),
  creature: listedIn('creatures', 'Or a creature of the saga', {
    hint: 'Its sheet gives its Might, Size and scores',
  }).optional(),
  animal: text('Animal').optional(),
  might: whole('Magic Might', 0, 200).default(0),
  size: whole('Size', -20, 20).default(0),
  technique: Technique.meta({ title: 'Technique' }),
  form: Form.meta({ title: 'Form' }),
  ...Cords.shape,
  ...FaerieCords.shape,
  focus: flag('The animal is within a Magical Focus', rare).optional(),
  intelligence: whole('Intelligence', -10, 10, rare).default(-3),
  theory: whole('Magic Theory', 0, 30, rare).default(0),
  helps: flag('Helps in the laboratory', {
    hint: 'Whenever it has nothing else to do',
  }).optional(),
})
export type Beast = z.infer<typeof Beast>

/** What the familiar's own sheet holds of a `Beast`. */
export const ANIMAL = {
  name: true,
  animal: true,
  might: true,
  size: true,
  intelligence: true,
  theory: true,
} as const

/** What the maga holds. `pawns` is the vis that has gone into the cords, and `worn` their Aging Points. */
const Bond = Beast.omit(ANIMAL).extend({
  pawns: z.int(),
  powers: z.array(Instilled),
  worn: z.record(z.string(), z.int()).optional(),
})

/** A bond may be given with the animal's figures, which then go to the familiar's sheet. */
export const GivenBond = Bond.extend({
  name: Name.optional(),
  animal: Beast.shape.animal,
  might: Beast.shape.might.unwrap().optional(),
  size: Beast.shape.size.unwrap().optional(),
  intelligence: Beast.shape.intelligence.unwrap().optional(),
  theory: Beast.shape.theory.unwrap().optional(),
})
export type GivenBond = z.infer<typeof GivenBond>
export type Bond = z.infer<typeof Bond>

/** The bond together with the figures of the familiar's sheet. */
export type Familiar = Bond & Beast & { creature: string; name: string }

/** A Longevity Ritual as it was devised. Whether it is in force is a fact of the character. */
export const Ritual = z.object({
  bonus: z.int(),
  extra: z.int(),
  /** The part of the bonus that a Lesser Elixir gives. */
  elixir: z.int().optional(),
  maker: Id.optional(),
  made: Season.optional(),
  /** The id of its Lab Text, if that was shelved in the library. */
  labText: Id.optional(),
})
export type Ritual = z.infer<typeof Ritual>
