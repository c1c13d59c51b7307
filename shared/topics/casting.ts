import { z } from 'zod'
import { Realm } from '../arts'
import { flag, Id, listedIn, Name, name, whole } from '../fields'
import { Season } from '../season'
import type { TopicSchemas } from './topic'

/** Time away from the world counts thirty days to the month. */
export const MONTH_DAYS = 30
export const SEASON_DAYS = 3 * MONTH_DAYS

/** Days in which someone can do nothing, from the first day of a season. */
export const Absence = z.object({
  cause: z.string(),
  from: Season,
  days: z.number().min(0),
  /** The story that took them, if one did. */
  story: z.int().optional(),
})
export type Absence = z.infer<typeof Absence>

/** The fields that say where a roll is made. */
export const WHERE = {
  place: listedIn('auras', 'Place', { hint: 'The covenant, if left empty' }).optional(),
  aura: whole('Or an aura of', 0, 10).optional(),
  realm: Realm.meta({ title: 'Realm of that aura' }).default('Magic'),
}

export const casting = {
  events: [
    z
      .object({
        kind: z.literal('roll'),
        /** A guided roll, and what was put in its form. The roll's own schema checks that. */
        roll: Name,
        values: z.record(z.string(), z.unknown()).default({}),
        /** It comes before the season's work, which any time away then cuts short. */
        early: z.boolean().default(false),
      })
      .meta({ title: 'A roll', closing: true }),
    z
      .object({
        kind: z.literal('scar'),
        who: Id,
        scar: name('Twilight Scar'),
        good: flag('From a Twilight that was comprehended').default(false),
      })
      .meta({ title: 'A Twilight Scar', closing: true }),
  ],
  holdings: {
    absences: Absence,
    /** The talisman's attunement that covers each known spell, by the spell's key. */
    spellAttunements: z.string(),
    /** When a Leper Magus drew vis from his flesh, by the key of the wound. */
    mortified: Season,
    scars: z.object({ scar: z.string(), good: z.boolean(), since: Season }),
    /** Warping that calls for a roll to avoid Twilight, until the roll is made. */
    twilightDue: z.object({ points: z.int(), since: Season }),
  },
  totals: {
    auraInUse: 'The aura’s rating for a spell or power',
    auraModifier: 'Aura modifier to a spell or power',
    auraBotchDice: 'Botch dice from a foreign aura',
    words: 'Modifier for a caster’s words',
    gestures: 'Modifier for a caster’s gestures',
    ritualVis: 'Pawns that a Ritual needs',
    otherVis: 'Worth of other vis in a casting',
    visBoost: 'Casting bonus from vis',
    beforeDivision: 'A spontaneous casting before it is divided',
    castingTotal: 'Casting Total',
    castingPain: 'Levels of pain that a spell costs',
    ceremonyMinutes: 'Minutes of ceremony for each magnitude',
    untrainedDice: 'Botch dice for an Ability with no score',
    zeroBotches: 'Botches that any zero brings',
    mistakeXp: 'Xp from a botch or a miss by one',
    castingFatigue: 'Fatigue levels that a spell costs',
    penetrationScore: 'Penetration score, before its multiplier',
    penetrationMultiplier: 'Penetration multiplier',
    twilightAvoidance: 'Roll to avoid Twilight',
    twilightComprehension: 'Roll to comprehend Twilight',
  },
} satisfies TopicSchemas
