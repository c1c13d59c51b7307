import { z } from 'zod'
import { amount, choice, flag, Id, listedIn, many, name, pick, Prose, text, whole } from '../fields'
import { Season } from '../season'
import type { TopicSchemas } from './topic'

export const SEVERITY_NAMES = {
  light: 'Light',
  medium: 'Medium',
  heavy: 'Heavy',
  incapacitating: 'Incapacitating',
} as const
export const Severity = choice('Wound', SEVERITY_NAMES)
export type Severity = z.infer<typeof Severity>

export const Wound = z.object({
  severity: Severity,
  cause: z.string(),
  since: Season,
  /** From disease or poison, which takes Medicine and not Chirurgy. */
  illness: z.boolean().default(false),
  /** What earlier rolls add to the next, and the days since the last. */
  bonus: z.int().default(0),
  days: z.number().default(0),
  /** The season in which its recovery was last played. */
  tended: Season.optional(),
})
export type Wound = z.infer<typeof Wound>

/** Days of a season played out by recovery: all, those at −3 to −5, and those at −6 or worse. */
export const Convalescence = z.object({ days: z.number(), slowed: z.number(), abed: z.number() })
export type Convalescence = z.infer<typeof Convalescence>

/** Its name finds a weapon, shield or armour in the catalogue. */
export const Gear = z.object({
  name: listedIn('arms', 'Item', { free: true }),
  count: whole('How many', 1, 999, { rare: true }).optional(),
  load: amount('Load of each', 0, 99, { hint: 'Blank for the book’s', rare: true }).optional(),
  faith: whole('True Faith, if a relic', 1, 20, { rare: true }).optional(),
  stowed: flag('Not carried', { rare: true }).optional(),
})
export type Gear = z.infer<typeof Gear>

/** `points` rise as an Ability's experience does. */
export const Reputation = z.object({ content: z.string(), type: z.string(), points: z.int() })
export type Reputation = z.infer<typeof Reputation>

/** About 300 kB, as base64. The window scales a picture down to far less. */
const PORTRAIT_LIMIT = 400_000
export const Portrait = z
  .base64()
  .max(PORTRAIT_LIMIT, 'is more than 300 kB: choose a smaller picture')
  .startsWith('/9j/', 'must be a JPEG picture')

export const Sigil = text('Wizard’s sigil')

const befalls = <Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  title: string,
  shape: Shape,
  closing = true,
): z.ZodObject<{ kind: z.ZodLiteral<Kind>; who: typeof Id } & Shape> =>
  z.object({ kind: z.literal(kind), who: Id, ...shape }).meta({ title, closing })

const size = choice('Size', { minor: 'Minor', major: 'Major' }, { hint: 'Blank for the book’s' }).optional()

const Recovery = befalls(
  'recovery',
  'Recovery from wounds',
  {
    span: choice('Time that passes', {
      day: 'A day',
      week: 'A week',
      month: 'A month',
      season: 'A season',
    }).default('season'),
    medic: pick('person', 'Tended by').optional(),
    aid: whole('Magical aid', -50, 50).optional(),
    conditions: flag('Add Living Conditions', { hint: 'The book does not', rare: true }).optional(),
    survives: flag('Lives, whatever the dice say', { rare: true }).optional(),
    tired: flag('Wins back no Fatigue', { rare: true }).optional(),
    /** Sends away the medic whom the rules proposed. */
    alone: z.boolean().optional(),
    /** In place of the span, what a season's close rolls for: the days left of it, or its own new wounds. */
    due: z.enum(['season', 'fresh']).optional(),
    free: flag('Costs no study or laboratory work', { rare: true }).optional(),
  },
  false,
)

const Initiation = befalls('initiation', 'A Mystery initiation', {
  virtue: listedIn('traits', 'Virtue', { free: true }),
  size,
  lore: pick('ability', 'Lore of the House or cult'),
  mystagogue: pick('person', 'Mystagogue', { hint: 'Blank to initiate oneself' }).optional(),
  script: whole('Script bonus', 0, 99, { hint: 'Without the Ordeal' }).optional(),
  ordeal: choice('Ordeal', { minor: 'Minor, +3', medium: 'Medium, +6', major: 'Major, +9' }).optional(),
  flaw: listedIn('traits', 'Flaw gained in the Ordeal', { free: true }).optional(),
  loses: listedIn('traits', 'Virtue or Flaw lost', { free: true, rare: true }).optional(),
  known: flag('The Mystagogue has the Virtue, though their sheet lacks it', { rare: true }).optional(),
})

export const body = {
  events: [
    befalls('wound', 'A wound', {
      severity: Severity.optional(),
      damage: whole('Or the damage past Soak', 1, 999, { hint: 'The wound follows from Size' }).optional(),
      cause: text('Cause').optional(),
      illness: flag('Disease or poison', { hint: 'Treated with Medicine, not Chirurgy' }).optional(),
    }),
    Recovery,
    befalls(
      'healing',
      'A wound healed or changed',
      {
        wound: Id,
        to: choice('It is now', { healed: 'Healed', ...SEVERITY_NAMES }).default('healed'),
        reason: text('By what', { hint: 'A ritual, a miracle, time' }).optional(),
      },
      false,
    ),
    befalls('tiring', 'Fatigue', {
      levels: whole('Fatigue levels lost', 0, 5, { hint: 'In all: 0 is Fresh, 5 Unconscious' }),
      longTerm: whole('How many of them are long-term', 0, 5).optional(),
    }),
    /** With neither figure, it lasts until the short-term levels are back. */
    befalls('rest', 'A rest', {
      minutes: whole('Minutes', 1, 1440).optional(),
      nights: whole('Or nights', 1, 90).optional(),
    }),
    befalls('equip', 'Equipment', { items: many(Gear, 'Equipment').default([]) }, false),
    befalls('reputation', 'A Reputation', {
      content: name('Known as', { hint: 'Dragon slayer, heretic, fair judge…' }),
      type: text('Among whom', { hint: 'Local, Ecclesiastical, Hermetic…' }).default('Local'),
      deeds: whole('Noteworthy deeds', 1, 500, { hint: 'A new Reputation starts at 1' }).optional(),
      score: whole('Or set the score', 0, 20, { hint: '0 takes it off the sheet' }).optional(),
    }),
    befalls('confidencePoints', 'Confidence Points', {
      points: whole('Confidence Points', -99, 99, { hint: 'Negative for points spent' }),
      reason: text('What for').optional(),
    }),
    befalls('masteryAbilities', 'Spell mastery abilities', {
      spell: z.string().max(200),
      abilities: many(listedIn('masteries', 'Ability', { free: true }), 'Special abilities').default([]),
    }),
    befalls('trait', 'A Virtue or Flaw gained or lost', {
      name: listedIn('traits', 'Virtue or Flaw', { free: true }),
      sort: choice(
        'Which it is',
        { virtue: 'Virtue', flaw: 'Flaw' },
        { hint: 'Blank for the book’s' },
      ).optional(),
      size,
      reason: text('How it came about').optional(),
      lost: flag('Lost, not gained').optional(),
      /** The Warping Score that brought it. */
      warping: z.int().min(1).max(200).optional(),
    }),
    Initiation,
  ],
  holdings: {
    wounds: Wound,
    /** Levels lost, under the season in which they count. Nobody stays tired into the next. */
    fatigue: z.int(),
    /** How many of those levels are long-term. */
    longFatigue: z.int(),
    /** By season. */
    convalescence: Convalescence,
    /** By season: the help that goes on into the next, for someone who is still wounded. */
    care: z.object({ aid: z.int(), conditions: z.boolean() }),
    equipment: Gear,
    reputations: Reputation,
    /** The special abilities of each mastered spell, by its name. */
    masteries: z.array(z.string()),
    /** Where the Virtues and Flaws gained in play came from. */
    gained: z.object({ name: z.string(), how: z.string(), season: Season, warping: z.int().optional() }),
    /** The bonus of each successful initiation's Ordeal, oldest first; 0 for none. */
    ordeals: z.int(),
  },
  /** Each by the character's id. */
  undated: { portraits: Portrait, sigils: Sigil, secrets: Prose },
  totals: {
    tolerance: 'What eases wound and fatigue penalties',
    armourLoad: 'Load of armour',
    burden: 'Burden',
    encumbrance: 'Encumbrance',
    initiative: 'Initiative',
    attack: 'Attack',
    defence: 'Defence',
    damage: 'Damage',
    formResistance: 'Magic Resistance from a Form',
    parmaResistance: 'Magic Resistance from Parma Magica',
    faithResistance: 'Magic Resistance from faith',
    relicResistance: 'Magic Resistance from a relic',
    officeResistance: 'Magic Resistance from Church office',
    might: 'Might from Virtues',
    leastFatigue: 'Fatigue levels that are always lost',
    healer: 'A medic’s aid to recovery',
    initiation: 'Initiation Total',
    initiationTarget: 'Initiation Target Level',
  },
} satisfies TopicSchemas
