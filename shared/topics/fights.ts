import { z } from 'zod'
import { Form, Realm, Technique } from '../arts'
import { Dice, Seed } from '../dice'
import { choice, flag, Id, many, Name, name, pick, text, whole } from '../fields'
import { Season } from '../season'
import { SheetDraft } from '../sheet-draft'
import { WHERE } from './casting'
import { Gear, SEVERITY_NAMES } from './combat'
import type { TopicSchemas } from './topic'

const rare = { rare: true }
const figure = (title: string, look?: { rare?: boolean; hint?: string }): z.ZodInt =>
  whole(title, -99, 199, look)

export const SIDE_NAMES = { troupe: 'The troupe', foes: 'Foes', others: 'A third side' } as const
export const Side = choice('Side', SIDE_NAMES)
export type Side = z.infer<typeof Side>

/** One line of a stat block's Combat. */
export const Way = z.object({
  name: name('Weapon'),
  initiative: figure('Initiative').default(0),
  attack: figure('Attack').optional(),
  defence: figure('Defence').default(0),
  damage: figure('Damage').optional(),
  ability: whole('Combat Ability', 0, 50, { hint: 'For exertion and groups' }).optional(),
  range: whole('Range in paces', 1, 500, { hint: 'For a missile', rare: true }).optional(),
  form: Form.meta({ title: 'Form that soaks it', hint: 'For a magus’s Form bonus', rare: true }).optional(),
  /** The catalogue's weapon, if it is one. */
  weapon: Name.optional(),
})
export type Way = z.infer<typeof Way>

/** A foe with no sheet: so many alike, with one weapon. */
export const QuickFoe = z.object({
  name: name('Name'),
  count: whole('How many', 1, 24).default(1),
  initiative: figure('Initiative').default(0),
  attack: figure('Attack'),
  defence: figure('Defence'),
  damage: figure('Damage'),
  soak: figure('Soak').default(0),
  size: whole('Size', -20, 20).default(0),
  ability: Way.shape.ability,
  range: Way.shape.range,
  form: Way.shape.form,
  leadership: whole('Leadership', 0, 20, rare).optional(),
  might: whole('Might', 1, 200, rare).optional(),
  realm: Realm.meta({ title: 'Realm of the Might', rare: true }).optional(),
})
export type QuickFoe = z.infer<typeof QuickFoe>

/** Someone who is in the fight and not in the saga. */
const Stranger = z.object({
  name: Name,
  sheet: SheetDraft,
  gear: z.array(Gear).max(200).default([]),
  masteries: z.record(z.string(), z.array(z.string())).default({}),
  /** The sheet is too bare to work combat totals out from. */
  quick: z.boolean().default(false),
})
export type Stranger = z.infer<typeof Stranger>

const GIVEN = {
  soak: figure('Soak', { hint: 'Blank for the sheet’s' }).optional(),
  ways: many(Way, 'Weapons that the sheet lacks').default([]),
}

export const Newcomer = z.object({ stranger: Stranger, ...GIVEN })
export type Newcomer = z.infer<typeof Newcomer>

/** What one fighter brings to one die. It also keeps the fields that house rules add to a stress roll. */
export const Effort = z.looseObject({
  confidence: whole('Confidence Points', 0, 20).optional(),
  bonus: figure('Bonus or penalty').optional(),
  botchDice: whole('Botch dice', 0, 50).default(1),
  total: whole('Or set the total', -200, 999).optional(),
})
export type Effort = z.infer<typeof Effort>

const Exertion = Effort.extend({ exert: flag('Exerts, for a Fatigue level').optional() })
const WithVis = Effort.extend({
  pawns: whole('Pawns of vis', 0, 200).optional(),
  store: pick('store', 'From the store of', { hint: 'Their own, if left empty' }).optional(),
})

export const Stance = z.object({
  weapon: text('Weapon in hand').optional(),
  /** Left out, it holds of a magus. A form always says which. */
  casts: z
    .boolean()
    .meta({ title: 'Takes Initiative for spells, and not for a weapon', default: false })
    .optional(),
  mounted: flag('Mounted').optional(),
  protects: many(pick('person', 'Who'), 'Defends').default([]),
  applies: z.array(Name).max(50).default([]),
  initiative: figure('Bonus to Initiative').optional(),
  attack: figure('Bonus to Attack').optional(),
  defence: figure('Bonus to Defence').optional(),
  damage: figure('Bonus to Damage').optional(),
  soak: figure('Bonus to Soak').optional(),
})
export type Stance = z.infer<typeof Stance>

const MANOEUVRE_NAMES = {
  strike: 'Strike',
  scuffle: 'Scuffle',
  grapple: 'Grapple',
  escape: 'Break free',
  trip: 'Trip',
  grab: 'Grab something worn',
  disarm: 'Disarm',
  take: 'Take their weapon',
  split: 'Split their group',
} as const

const HARM = { ...SEVERITY_NAMES, fatal: 'Fatal' }
const bonusTo = choice('The group’s bonus goes to', { attack: 'Attack', defence: 'Defence' })
const art = (title: string): z.ZodOptional<z.ZodEnum<{ technique: 'technique'; form: 'form' }>> =>
  choice(title, { technique: 'The Technique', form: 'The Form' }).optional()

/** The dice that were typed, and the seed from which any others fall. */
const THROWN = { dice: Dice.default({}), seed: Seed.optional() }

const step = <Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & typeof THROWN & Shape> =>
  z.object({ kind: z.literal(kind), ...THROWN, ...shape })

/** Only `who` must name someone, so that a step is still a step when a person is removed from the saga. */
export const Step = z.discriminatedUnion('kind', [
  step('join', {
    who: Id,
    side: Side,
    stranger: Stranger.optional(),
    ...GIVEN,
  }),
  /** With nobody else in it, the vanguard's group is dissolved. */
  step('group', {
    who: pick('person', 'Vanguard'),
    members: many(pick('person', 'Who'), 'The others').default([]),
    leader: pick('person', 'Leader', { hint: 'Only if they have trained together' }).optional(),
    bonusTo: bonusTo.default('attack'),
  }),
  step('stance', { who: Id, ...Stance.shape }),
  step('initiative', {}),
  step('round', {}),
  step('attack', {
    who: Id,
    target: pick('person', 'Target').optional(),
    weapon: text('Weapon').optional(),
    manoeuvre: choice('Manoeuvre', MANOEUVRE_NAMES).default('strike'),
    distance: whole('Distance in paces', 0, 5000).optional(),
    bonusTo: bonusTo.optional(),
    attacker: Exertion.prefault({}).meta({ title: 'The attack' }),
    defender: Exertion.prefault({}).meta({ title: 'The defence' }),
    wound: choice('Set the wound yourself', { none: 'None', ...HARM }).optional(),
  }),
  step('disengage', { who: Id, defender: Exertion.prefault({}).meta({ title: 'The defence' }) }),
  /** A guided roll, made with the wounds and Fatigue of the moment. */
  step('roll', {
    who: Id,
    roll: z.enum(['casting', 'ability']),
    values: z.record(z.string(), z.unknown()).default({}),
  }),
  step('power', {
    who: Id,
    what: text('Power, device or hazard').optional(),
    target: pick('person', 'Target').optional(),
    damage: figure('Damage bonus').optional(),
    form: Form.meta({ title: 'Form' }).optional(),
    penetration: figure('Penetration', { hint: 'Blank if it is not magical' }).optional(),
    free: flag('Takes nobody’s turn').optional(),
  }),
  step('pass', { who: Id, what: text('What they do', { hint: 'Moves, reloads, parleys…' }).optional() }),
  step('ruling', {
    who: pick('person', 'Who'),
    wound: choice('Takes a wound', HARM).optional(),
    fatigue: whole('Fatigue levels lost', -5, 20, { hint: 'Negative for levels regained' }).optional(),
    place: choice('Leaves or returns', { out: 'Is out of the fight', back: 'Is back in it' }).optional(),
    reason: text('Why', { hint: 'Flees, yields, falls asleep…' }).optional(),
  }),
  step('weaken', {
    who: Id,
    attackWith: art('Attacks with'),
    defendWith: art('The other defends with'),
    attacker: WithVis.prefault({}).meta({ title: 'The attack' }),
    defender: WithVis.prefault({}).meta({ title: 'The defence' }),
    levels: whole('Set the Fatigue levels yourself', 0, 20).optional(),
  }),
  step('concede', {
    who: pick('person', 'Who'),
    how: choice('How', { surrender: 'Surrenders', concentration: 'Loses concentration' }).default(
      'surrender',
    ),
  }),
])
export type Step = z.infer<typeof Step>
export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>

export const Certamen = z.object({
  technique: Technique.meta({ title: 'Technique' }),
  form: Form.meta({ title: 'Form' }),
})

export const Occasion = z.object({ title: name('Title'), ...WHERE })

export const MOST_STEPS = 1000

export const Fight = Occasion.extend({
  kind: z.literal('fight'),
  certamen: Certamen.optional(),
  steps: z.array(Step).max(MOST_STEPS),
  rested: flag('They then rest, until the short-term Fatigue is gone').default(true),
}).meta({ title: 'A fight', closing: true })
export type Fight = z.infer<typeof Fight>

/** The key of the one fight, and the one story, that can be under way. */
export const UNDER_WAY = 'under way'

export const fights = {
  events: [Fight],
  /** `id` is the entry that it will be, so that what is recorded while it lasts does not change its past. */
  undated: { fights: z.object({ id: z.int().positive(), season: Season, fight: Fight }) },
  totals: { certamen: 'Attack and Defence in certamen' },
} satisfies TopicSchemas
