import { z } from 'zod'
import { Activity } from './activities'
import { rare } from './activity-parts'
import { Art, Form, Technique } from './arts'
import { Dice } from './dice'
import { Beast, Part, Power } from './enchantments'
import { choice, flag, Id, listedIn, many, name, Name, pick, whole } from './fields'
import { Season } from './season'
import { Spell } from './spell'

/** What someone may set out to reach, and what the way there must keep to. */

const goal = <Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  title: string,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape> =>
  z.object({ kind: z.literal(kind), ...shape }).meta({ title })

export const Goal = z.discriminatedUnion('kind', [
  goal('score', 'An Art or Ability', {
    subject: pick('subject', 'Art or Ability'),
    score: whole('Score', 1, 200),
  }),
  goal('spell', 'A spell', {
    spell: Spell.meta({ title: 'Spell' }),
    similar: whole('Level of a similar spell known', 1, 500, rare).optional(),
  }),
  goal('labTotal', 'A Lab Total', {
    technique: Technique.meta({ title: 'Technique' }),
    form: Form.meta({ title: 'Form' }),
    total: whole('Lab Total', 1, 500),
    requisites: many(Art, 'Requisites', rare).default([]),
    focus: flag('Within a Magical Focus', rare).optional(),
  }),
  goal('enchantment', 'An enchantment', {
    name: name('Item', { hint: 'A new one, or one that is already opened' }),
    device: choice('Kind', {
      lesser: 'Lesser enchantment',
      invested: 'Invested device',
      charged: 'Charged item',
    }).default('lesser'),
    parts: many(Part, 'Made of')
      .min(1, 'name one part')
      .default([{ material: 'wood', size: 'small' }]),
    power: Power.meta({ title: 'Effect' }),
    bonuses: many(listedIn('shapeBonuses', 'Bonus'), 'Shape and Material bonuses').default([]),
  }),
  goal('longevity', 'A Longevity Ritual', {
    bonus: whole('Strength', 1, 99, { hint: 'What it takes from aging rolls' }),
    extra: whole('Extra pawns', 0, 100, { hint: 'Each adds 1 to the Lab Total' }).optional(),
    focus: flag('Within a Magical Focus', rare).optional(),
  }),
  goal('familiar', 'A familiar', { familiar: Beast.meta({ title: 'Familiar' }) }),
  goal('apprentice', 'Being fit to take an apprentice', {}),
  goal('penetration', 'A Penetration total', {
    spell: Spell.meta({ title: 'With the spell' }),
    total: whole('Penetration total', 1, 500, { hint: 'In the covenant’s aura, with no Arcane Connection' }),
  }),
])
export type Goal = z.infer<typeof Goal>
export type GoalOf<Kind extends Goal['kind']> = Extract<Goal, { kind: Kind }>

export const Limits = z.object({
  /** The places in the year of the seasons that are owed to the covenant. */
  owed: z.array(z.int().min(0).max(3)).max(4).default([]),
  vis: whole('Pawns of vis to spend, at most', 0, 10_000, { hint: 'Blank for all that is spare' }).optional(),
  books: many(pick('book', 'Book'), 'Books to avoid').default([]),
  teachers: many(pick('person', 'Teacher'), 'Teachers and assistants to avoid').default([]),
  obliging: many(pick('person', 'Helper'), 'Will help whenever asked', {
    hint: 'They leave their routine to teach or assist, and lend their own books',
  }).default([]),
  leaveLab: flag('Leave the laboratory as it is').optional(),
  surroundings: flag('Studies in the presence of the Art', {
    hint: 'For Study Bonus and Study Requirement',
  }).optional(),
  replan: flag('Plan over the seasons that are already planned').optional(),
})
export type Limits = z.infer<typeof Limits>

const PlannedSeason = z.object({ season: Season, activity: Activity })

export const MOST_GOALS = 20
/** No plan is longer than this. */
export const MOST_SEASONS = 200

/** One person's goals. `pins` are the seasons that the GM has settled. */
export const Ambition = z.object({
  who: Id,
  goals: z.array(Goal).min(1, 'name a goal').max(MOST_GOALS),
  limits: Limits.prefault({}),
  pins: z.array(PlannedSeason).max(MOST_SEASONS).default([]),
})
export type Ambition = z.infer<typeof Ambition>

/** The seasons that are to become plans, and what they are for. */
export const Adoption = z.object({
  ambition: Ambition,
  steps: z.array(PlannedSeason).min(1).max(MOST_SEASONS),
})
export type Adoption = z.infer<typeof Adoption>

/** Goals whose plan was adopted. `due` is the season in which it reaches them, and `plans` are the ids of its plans. */
export const Pursuit = Ambition.omit({ pins: true }).extend({ due: Season, plans: z.array(z.int()) })
export type Pursuit = z.infer<typeof Pursuit>

/** All the plans of the open seasons, and the goals that some of them serve. */
export const Future = z.object({
  plans: z.array(PlannedSeason.extend({ id: z.int().positive(), dice: Dice })),
  pursuits: z.array(Pursuit),
})
export type Future = z.infer<typeof Future>

export const PlanSet = Future.extend({ name: Name })
export type PlanSet = z.infer<typeof PlanSet>
