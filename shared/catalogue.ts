import { z } from 'zod'
import { ARTS, Realm } from './arts'
import { amount, choice, flag, listedIn, many, Name, name, pick, text, whole } from './fields'
import { Spell } from './spell'

/** The kinds of item in the catalogue. Within a kind, a name belongs to one item. */

const rare = { rare: true }

const itemName = name('Name')
const openName = name('Name', { hint: 'Brackets stand for a choice, as in “Ways of the (Land)”' })
const line = text('What it does', { hint: 'One short line' }).default('')
const repeatable = flag('May be taken more than once').default(false)
const virtueOrFlaw = choice('Virtue or Flaw', { virtue: 'Virtue', flaw: 'Flaw' })
const size = choice('Size', { major: 'Major', minor: 'Minor', free: 'Free' })

export const ABILITY_TYPE_NAMES = {
  general: 'General',
  academic: 'Academic',
  arcane: 'Arcane',
  martial: 'Martial',
  supernatural: 'Supernatural',
} as const
export const AbilityType = choice('Type', ABILITY_TYPE_NAMES)
export type AbilityType = z.infer<typeof AbilityType>

export const ABILITY_GROUP_NAMES = { talent: 'Talent', skill: 'Skill', knowledge: 'Knowledge' } as const
export type AbilityGroup = keyof typeof ABILITY_GROUP_NAMES

export const AbilityItem = z.object({
  name: openName,
  type: AbilityType,
  group: choice('Group', ABILITY_GROUP_NAMES, { hint: 'In the 3rd and 4th editions', ...rare }).optional(),
  untrained: flag('Usable untrained').default(false),
  specialities: many(Name, 'Typical specialities').default([]),
  line,
})
/** Only a printed one is `accelerated`, and advances as an Art does: a GM's change would alter every score in it. */
export type AbilityItem = z.infer<typeof AbilityItem> & { accelerated?: boolean }

export const TraitType = z
  .enum([
    'General',
    'Hermetic',
    'Supernatural',
    'Social Status',
    'Personality',
    'Story',
    'Heroic',
    'Mythic Companion',
    'Special',
  ])
  .meta({ title: 'Type' })
export type TraitType = z.infer<typeof TraitType>

/** One Ability, a family such as "(Area) Lore", or a type such as "Martial Abilities". */
const abilityGroup = listedIn('abilityGroups', 'Abilities', { free: true })

export const TraitItem = z.object({
  /** Given when it is made. Sheets keep it, so that it can be renamed. */
  id: Name.optional(),
  name: openName,
  kind: virtueOrFlaw,
  sizes: many(size, 'Sizes').min(1, 'needs at least one size'),
  type: TraitType,
  otherType: TraitType.meta({ title: 'Second type', ...rare }).optional(),
  like: listedIn('printedTraits', 'Works as', {
    hint: 'It gives all that this one gives',
    ...rare,
  }).optional(),
  tainted: flag('Tainted', rare).optional(),
  animalsOnly: flag('For animals only', rare).optional(),
  line,
  points: whole('Points', 0, 20, { hint: 'In place of what its size costs', ...rare }).optional(),
  changes: many(
    z.object({
      total: listedIn('totals', 'Total'),
      add: whole('Adds', -500, 500).optional(),
      times: amount('Multiplies by', 0, 10, { hint: 'Rounded up' }).optional(),
      subject: pick('subject', 'Only for this Art or Ability').optional(),
    }),
    'Numbers that it changes',
  ).optional(),
  xp: whole('Extra xp at creation', 1, 1000, rare).optional(),
  xpFor: many(abilityGroup, 'That xp is for', { hint: 'Leave empty for any Ability', ...rare }).optional(),
  opens: many(abilityGroup, 'Opens at creation', rare).optional(),
  grants: pick('ability', 'Ability that starts at 1', rare).optional(),
})
export type TraitItem = z.infer<typeof TraitItem>

export const HouseItem = z.object({
  name: itemName,
  type: z.enum(['True Lineage', 'Mystery Cult', 'Societas']).meta({ title: 'Type' }),
  virtues: many(Name, 'Free Virtue', { hint: 'If there are several, a magus takes one' }).default([]),
  /** Where the House names no Virtue: what the player picks, outside the usual allowance. */
  picks: many(
    z.object({ kind: virtueOrFlaw, size, sort: text('Of what sort') }),
    'Virtues and Flaws of the player’s choice',
    rare,
  ).default([]),
  ability: pick('ability', 'Ability that starts at 1', rare).optional(),
  line,
})
export type HouseItem = z.infer<typeof HouseItem>

export const SpellItem = z.object({
  name: openName,
  technique: Spell.shape.technique,
  form: Spell.shape.form,
  level: whole('Level', 1, 500, { hint: 'Leave empty for a General spell' }).optional(),
  requisites: Spell.shape.requisites,
  range: text('Range').default('Personal'),
  duration: text('Duration').default('Momentary'),
  target: text('Target').default('Individual'),
  ritual: flag('Ritual').default(false),
  base: whole('Base level', 1, 500, { hint: 'The level of its guideline' }).optional(),
  ward: flag('Its base level is already for Touch, Ring and Circle', rare).optional(),
  size: whole('Magnitudes for size', 0, 50, rare).optional(),
  forRequisites: whole('Magnitudes for requisites', 0, 50, rare).optional(),
  complexity: whole('Other magnitudes', -50, 50, rare).optional(),
  worksOutAt: whole('Works out at', 1, 500, {
    hint: 'Where its figures give another level than the printed one',
    ...rare,
  }).optional(),
  line,
})
export type SpellItem = z.infer<typeof SpellItem>

const needs = text('Needs', { hint: 'The Virtue or discovery without which it cannot be used' }).optional()

export const GuidelineItem = z.object({
  name: name('What happens'),
  technique: Spell.shape.technique,
  form: Spell.shape.form,
  level: whole('Base level', 1, 500, { hint: 'Leave empty for a General guideline' }).optional(),
  requisites: Spell.shape.requisites,
  range: text('Already at Range', rare).optional(),
  duration: text('Already at Duration', rare).optional(),
  target: text('Already at Target', rare).optional(),
  ritual: flag('Always a Ritual').default(false),
  lasting: flag('A Ritual when Momentary, as healing is', rare).optional(),
  needs,
  line,
})
export type GuidelineItem = z.infer<typeof GuidelineItem>

/** A Range, Duration or Target beyond the standard ones. */
export const ParameterItem = z.object({
  name: itemName,
  kind: choice('Which', { range: 'Range', duration: 'Duration', target: 'Target' }),
  magnitudes: whole('Magnitudes', 0, 20),
  ritual: flag('Needs a Ritual').default(false),
  waits: flag('Waits, and is followed by a second Duration', rare).optional(),
  needs,
  line,
})
export type ParameterItem = z.infer<typeof ParameterItem>

export const Cost = choice('Cost', {
  inexpensive: 'Inexpensive',
  standard: 'Standard',
  expensive: 'Expensive',
})
export type Cost = z.infer<typeof Cost>

const modifier = (title: string): z.ZodInt => whole(title, -50, 50)
const strength = whole('Least Strength', -20, 20).optional()
const load = amount('Load', 0, 99).default(0)

export const WeaponItem = z.object({
  name: itemName,
  ability: pick('ability', 'Ability'),
  initiative: modifier('Initiative').default(0),
  /** Dodge has neither Attack nor Damage. */
  attack: modifier('Attack').optional(),
  defence: modifier('Defence').default(0),
  damage: modifier('Damage').optional(),
  range: whole('Range in paces', 1, 1000, { hint: 'For a missile weapon' }).optional(),
  mechanical: flag('Works as a crossbow', {
    hint: 'Strength adds nothing to its Damage',
    ...rare,
  }).optional(),
  strength,
  load,
  cost: Cost.optional(),
  line,
})
export type WeaponItem = z.infer<typeof WeaponItem>

export const ShieldItem = z.object({
  name: itemName,
  defence: modifier('Defence'),
  strength,
  load,
  cost: Cost.optional(),
  line,
})
export type ShieldItem = z.infer<typeof ShieldItem>

export const ArmourItem = z.object({
  name: itemName,
  protection: amount('Protection', 0, 50),
  layer: choice(
    'Worn as',
    {
      surcoat: 'A surcoat, over other armour',
      greaves: 'Greaves, with other armour',
      suit: 'A full suit, with its own greaves',
    },
    rare,
  ).optional(),
  load,
  cost: Cost.optional(),
  line,
})
export type ArmourItem = z.infer<typeof ArmourItem>

export const ShapeItem = z.object({
  name: name('Shape or material'),
  bonuses: many(z.object({ bonus: whole('Bonus', 1, 50), effect: name('For') }), 'Bonuses').default([]),
  line,
})
export type ShapeItem = z.infer<typeof ShapeItem>

export const LAB_ACTIVITIES = [
  'Experimentation',
  'Familiar',
  'Items',
  'Longevity Rituals',
  'Spells',
  'Teaching',
  'Texts',
  'Vis Extraction',
] as const
export const LabSpecialization = z.enum([...LAB_ACTIVITIES, ...ARTS]).meta({ title: 'Specialization' })
export type LabSpecialization = z.infer<typeof LabSpecialization>

export const SpecializationPoints = z.object({
  on: LabSpecialization,
  points: whole('Points', -20, 20).default(1),
})

export const LabModifiers = z
  .object({
    size: modifier('Size'),
    quality: modifier('General Quality'),
    upkeep: modifier('Upkeep'),
    safety: modifier('Safety'),
    warping: modifier('Warping'),
    health: modifier('Health'),
    aesthetics: modifier('Aesthetics'),
  })
  .partial()
export type LabModifiers = z.infer<typeof LabModifiers>

export const LabTraitItem = z.object({
  name: itemName,
  kind: virtueOrFlaw,
  size,
  type: z.enum(['Structure', 'Outfittings', 'Supernatural']).meta({ title: 'Type' }),
  repeatable,
  modifiers: LabModifiers.default({}).meta({ title: 'Modifiers' }),
  oneOf: many(LabModifiers, 'And one of these', rare).default([]),
  /** Characteristics whose modifier is some person's or creature's score, as the line says. */
  varies: many(LabModifiers.keyof(), 'Modifiers set case by case', rare).default([]),
  points: whole('Specialization points', 0, 50).default(0),
  among: many(LabSpecialization, 'Spent among', { hint: 'Leave empty for any' }).default([]),
  ofFeature: flag('Spent among those of a Feature', rare).default(false),
  gives: many(SpecializationPoints, 'Further points that are already placed', rare).optional(),
  unlessSmall: LabModifiers.meta({ title: 'For someone of Size 0 or more', ...rare }).optional(),
  halvesAesthetics: flag('Halves Aesthetics', rare).optional(),
  bars: many(LabSpecialization, 'Work that it bars', rare).optional(),
  line,
})
export type LabTraitItem = z.infer<typeof LabTraitItem>

export const LabFeatureItem = z.object({
  name: itemName,
  specializations: many(LabSpecialization, 'Specializations').default([]),
  line,
})
export type LabFeatureItem = z.infer<typeof LabFeatureItem>

export const MasteryItem = z.object({
  name: itemName,
  repeatable,
  notForRituals: flag('Not for Ritual spells').default(false),
  line,
})
export type MasteryItem = z.infer<typeof MasteryItem>

/** A covenant's Boon or Hook. */
export const SituationItem = z.object({
  name: itemName,
  size,
  repeatable,
  most: whole('Times at most', 2, 20, rare).optional(),
  requires: text('Needs the Hook', rare).optional(),
  needsBoon: text('Needs the Boon', rare).optional(),
  excludes: many(Name, 'Boons and Hooks that it rules out', rare).optional(),
  line,
  aura: whole('Adds to the aura', -10, 10, rare).optional(),
  auraOf: Realm.meta({ title: 'Only to an aura of', ...rare }).optional(),
  inOnePart: flag('Only where the magi work', rare).optional(),
  noAura: flag('Leaves no aura', rare).optional(),
  realm: Realm.meta({ title: 'Makes the aura', ...rare }).optional(),
  health: whole('Adds to Living Conditions', -10, 10, rare).optional(),
  mainIncome: whole('Makes the main income', 0, 100_000, { hint: 'Pounds a year', ...rare }).optional(),
  addsIncome: whole('Adds a source of income', 1, 100_000, { hint: 'Pounds a year', ...rare }).optional(),
  interest: whole('Interest', 1, 100, { hint: 'Per cent of the income', ...rare }).optional(),
  dwindles: whole('A source loses each year', 1, 100, { hint: 'Per cent', ...rare }).optional(),
  building: flag('Adds to the buildings', rare).optional(),
  pence: whole('Pence a day for each soldier', 1, 240, rare).optional(),
  loyalty: whole('Loyalty points begin at', -1000, 1000, rare).optional(),
  buildPoints: whole('Adds Build Points', -5000, 5000, rare).optional(),
  freeSumma: whole('Pays for a summa of level + Quality', 1, 100, rare).optional(),
  reputation: whole('Reputation', -20, 20, { hint: 'Negative for a bad one', ...rare }).optional(),
})
export type SituationItem = z.infer<typeof SituationItem>

export const ITEMS = {
  abilities: AbilityItem,
  traits: TraitItem,
  houses: HouseItem,
  spells: SpellItem,
  guidelines: GuidelineItem,
  parameters: ParameterItem,
  weapons: WeaponItem,
  shields: ShieldItem,
  armour: ArmourItem,
  shapes: ShapeItem,
  labTraits: LabTraitItem,
  labFeatures: LabFeatureItem,
  masteries: MasteryItem,
  boons: SituationItem,
  hooks: SituationItem,
}
export type ItemKind = keyof typeof ITEMS
export type Item<Kind extends ItemKind = ItemKind> = z.infer<(typeof ITEMS)[Kind]>
export const ITEM_KIND_NAMES: Record<ItemKind, string> = {
  abilities: 'Abilities',
  traits: 'Virtues and Flaws',
  houses: 'Houses',
  spells: 'Spells',
  guidelines: 'Spell guidelines',
  parameters: 'Ranges, Durations and Targets',
  weapons: 'Weapons',
  shields: 'Shields',
  armour: 'Armour',
  shapes: 'Shapes and materials',
  labTraits: 'Laboratory Virtues and Flaws',
  labFeatures: 'Laboratory Features',
  masteries: 'Spell mastery abilities',
  boons: 'Boons',
  hooks: 'Hooks',
}
export const ItemKind = choice('Kind', ITEM_KIND_NAMES)
