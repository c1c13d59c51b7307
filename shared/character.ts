import { z } from 'zod'
import { Realm } from './arts'
import { choice, Name, pick, Prose, text, whole, flag, many } from './fields'
import { Season } from './season'

export const CHARACTERISTIC_NAMES = {
  int: 'Intelligence',
  per: 'Perception',
  str: 'Strength',
  sta: 'Stamina',
  pre: 'Presence',
  com: 'Communication',
  dex: 'Dexterity',
  qik: 'Quickness',
} as const
export const Characteristic = choice('Characteristic', CHARACTERISTIC_NAMES)
export type Characteristic = z.infer<typeof Characteristic>
export const CHARACTERISTICS = Characteristic.options

export const KIND_NAMES = {
  magus: 'Magus',
  apprentice: 'Apprentice',
  companion: 'Companion',
  grog: 'Grog',
  child: 'Child',
  familiar: 'Familiar',
  creature: 'Creature',
} as const
export const Kind = choice('Kind', KIND_NAMES)
export type Kind = z.infer<typeof Kind>

export const AuraTime = choice('Time in the aura', {
  always: 'Always within',
  half: 'Half the time',
  visits: 'Frequent visits',
  none: 'Seldom or never',
})
export type AuraTime = z.infer<typeof AuraTime>

const rare = { rare: true }

/** What is true of a character from some season on. Facts are assigned; quantities are counted. */
export const Facts = z
  .object({
    kind: Kind,
    house: text('House'),
    role: text('Role', { hint: 'Steward, shield grog, knight…' }),
    born: whole('Year of birth', -5000, 9999),
    size: whole('Size', -20, 20),
    confidence: whole('Confidence Score', 0, 20),
    master: pick('person', 'Master', rare),
    offStage: flag('Off stage', { hint: 'Left out of the Seasons grid and the year’s end', rare: true }),
    ageless: flag('Makes no aging rolls', rare),
    longevity: whole('Longevity Ritual bonus', 0, 99, {
      hint: 'Taken off aging rolls; 0 if spent',
      rare: true,
    }),
    livingConditions: whole('Own Living Conditions', -10, 10, {
      hint: 'In place of the covenant’s',
      rare: true,
    }),
    auraTime: AuraTime.meta({ ...AuraTime.meta(), title: 'Time in the covenant’s aura', rare: true }),
    otherAuras: many(
      z.object({ realm: Realm.meta({ title: 'Realm' }), level: whole('Level', 0, 10), time: AuraTime }),
      'Time in other auras',
      rare,
    ),
    alignedWith: Realm.meta({ title: 'Has powers of the realm', hint: 'Its auras do not warp', rare: true }),
    constantEffects: whole('Constant mystical effects', 0, 50, {
      hint: 'Each warps once a year. Count powerful ones below instead',
      rare: true,
    }),
    powerfulEffects: whole('Powerful constant effects of another’s', 0, 50, {
      hint: 'Level 30 or more, and not made for them. Each warps five times a year, and once when cast',
      rare: true,
    }),
    baneful: flag('Spends over half the year in Baneful Circumstances', {
      hint: 'One more aging roll',
      rare: true,
    }),
    noLab: flag('Has no laboratory', rare),
    might: whole('Might', 0, 200, rare),
    died: Season,
    fate: z.string().max(200),
    /** The last year whose aging roll left no mark on the face. */
    sparedIn: z.int(),
    /** The year in which a crisis spent the Longevity Ritual. */
    ritualSpentIn: z.int(),
  })
  .partial()
export type Facts = z.infer<typeof Facts>
export const FactName = Facts.keyof()
export type FactName = keyof Facts

/** Quantities other than experience. `youth` is the years by which looks lag behind age. */
export const Counter = z.enum([
  ...CHARACTERISTICS,
  ...CHARACTERISTICS.map((name) => `aging.${name}` as const),
  'decrepitude',
  'warping',
  'confidence',
  'youth',
  'extraYears',
])
export type Counter = z.infer<typeof Counter>

/** A Virtue or Flaw. Its name is the GM's, and is read once, for its id and its choice. */
export const Trait = z.object({
  name: Name,
  /** The catalogue's item. One that the catalogue does not know has none. */
  id: Name.optional(),
  /** The "Ignem" of "Affinity with Ignem". */
  choice: z.string().max(200).optional(),
  /** How often it is taken, if more than once. */
  times: z.int().min(2).max(9).optional(),
  kind: z.enum(['virtue', 'flaw']),
  size: z.enum(['major', 'minor', 'free']).optional(),
  /** In the 3rd and 4th editions: what it costs or gives, without its sign. */
  points: z.int().min(0).max(20).optional(),
})
export type Trait = z.infer<typeof Trait>

/** Work of several seasons. `resume` is the activity that carries it on. */
export const Project = z.object({
  label: z.string(),
  points: z.number(),
  needed: z.number(),
  quality: z.number().optional(),
  resume: z.unknown(),
})
export type Project = z.infer<typeof Project>

/** What has no date in the saga. */
export const Profile = z.object({
  name: Name,
  player: z.string().trim().max(200).default(''),
  notes: Prose.default(''),
})
export type Profile = z.infer<typeof Profile>
