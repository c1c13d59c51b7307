import { z } from 'zod'
import { activity, LAB_WORK, ruling, STUDY } from '../activity-parts'
import { Art } from '../arts'
import { COVENANT } from '../covenant'
import { Beast, Part } from '../enchantments'
import { amount, choice, flag, Id, listedIn, many, name, pick, whole } from '../fields'
import { Season } from '../season'
import { Spell } from '../spell'
import type { TopicSchemas } from './topic'

/** An activity that is offered only while this rule of the pack is in force. */
const under = <Schema extends z.ZodObject>(rule: string, schema: Schema): Schema =>
  schema.meta({ ...schema.meta(), rule: `amurgsval.${rule}` })

const store = pick('store', 'Vis from').default(COVENANT)

export const Piece = z.object({
  name: listedIn('shapes', 'Shape or material', { free: true }),
  ...Part.shape,
  opened: flag('Opened').default(false),
})
export type Piece = z.infer<typeof Piece>

/** How a leader stands with one assistant. */
export const LabMate = z.object({
  friendly: flag('They get along well').default(false),
  earlier: whole('Earlier seasons together', 0, 400, {
    hint: 'Those that the journal has not counted',
  }).default(0),
  penalty: whole('Further penalty', 0, 20, { hint: 'For distrust, or magic hard to follow' }).default(0),
  aptitude: whole('Aptitude that is not creative', 0, 50).default(0),
  creative: whole('Creative speciality', 0, 50, { hint: 'Such as Herbalism' }).default(0),
  ability: pick('ability', 'Won over with').default('Folk Ken'),
})
export type LabMate = z.infer<typeof LabMate>

export const FaerieBond = z.object({
  reality: whole('Link of Reality', -15, 15, { hint: 'Its steps are 5, 10 and 15' }).default(0),
  magic: whole('Link of Magic', -20, 20, { hint: 'At 20, the better aura modifier' }).default(0),
  crossRealm: flag('Cross-Realm Bond', { hint: 'A quality of +15' }).default(false),
  faerieCord: whole('Faerie cord', 0, 5).default(0),
  skills: many(name('Skill'), 'Skills in which the faerie is mortal').default([]),
})
export type FaerieBond = z.infer<typeof FaerieBond>

const WritingRates = z.object({
  arts: amount('Points a season on an Art', 0.1, 1000).optional(),
  knowledges: amount('Points a season on a Knowledge', 0.1, 1000).optional(),
})

export const amurgsval = {
  activities: [
    under(
      'joint-invention',
      activity('inventTogether', 'Invent a spell together', {
        spell: Spell.meta({ title: 'Spell' }),
        partners: many(pick('person', 'Magus'), 'Together with').default([]),
        ...LAB_WORK,
      }),
    ),
    under(
      'compound-items',
      activity('openCompound', 'Join and open a compound item', {
        name: name('Item'),
        pieces: many(Piece, 'Parts', { hint: 'All that it will ever have' }).min(1, 'name one part'),
        store,
        ...LAB_WORK,
      }),
    ),
    under(
      'compound-items',
      activity('openPart', 'Open another part of a compound item', {
        part: listedIn('closedParts', 'Part'),
        store,
        ...LAB_WORK,
      }),
    ),
    under(
      'faerie-vis',
      activity('extractFaerie', 'Extract faerie vis', {
        store: pick('store', 'Vis goes to').default(COVENANT),
        aura: whole('Dominant faerie aura', 1, 10, {
          hint: 'Blank for the covenant’s aura',
          gm: true,
        }).optional(),
        ...LAB_WORK,
      }),
    ),
    under('faerie-vis', activity('studyFaerie', 'Study Faerie Magic from faerie vis', { store, ...STUDY })),
    under(
      'vis-side-effects',
      activity('relearn', 'Study a side effect away', {
        effect: listedIn('sideEffects', 'Side effect'),
        pawns: whole('Pawns spent', 0, 100, { hint: 'If the study is from vis' }).optional(),
        store,
        who: Id,
        note: ruling.note,
      }),
    ),
    under(
      'faerie-familiars',
      activity('bindFaerie', 'Bind a faerie familiar', {
        familiar: Beast.meta({ title: 'Faerie' }),
        bond: FaerieBond.prefault({}).meta({ title: 'The bond' }),
        store,
        ...LAB_WORK,
      }),
    ),
  ],
  events: [
    z
      .object({ kind: z.literal('writingRates'), who: Id, ...WritingRates.shape })
      .meta({ title: 'Writing rates' }),
    z
      .object({
        kind: z.literal('labMate'),
        who: Id,
        assistant: pick('person', 'Assistant'),
        ...LabMate.shape,
      })
      .meta({ title: 'How an assistant gets on' }),
    z
      .object({ kind: z.literal('faerieBond'), who: Id, ...FaerieBond.shape })
      .meta({ title: 'A faerie familiar’s bond', closing: true }),
    z
      .object({
        kind: z.literal('visResult'),
        who: Id,
        art: Art.meta({ title: 'Art studied' }),
        result: choice('Result', {
          sideEffect: 'A side effect',
          changed: 'A changed result',
          discovery: 'A discovery',
        }).default('sideEffect'),
        what: name('What it is'),
        levels: whole('Levels gained that season', 1, 3).default(1),
        subject: pick('subject', 'Learned instead, or besides', { hint: 'Not for a side effect' }).optional(),
        xp: amount('Xp in that', 0, 1000).optional(),
      })
      .meta({ title: 'What study from vis left', closing: true }),
  ],
  holdings: {
    /** Under `own`: temporary points lost, xp toward the next score, and the one roll declared ahead. */
    confidenceDice: z.object({ lost: z.int(), spare: z.int(), declared: z.string().optional() }),
    /** By season: the kind of training that it was for an apprentice. */
    trainingSeasons: z.enum(['taught', 'pushed', 'real']),
    /** Under `rates`. */
    writingRates: WritingRates,
    /** By the assistant's id. */
    labMates: LabMate,
    /** Under `bond`. It lapses with the familiar that it names. */
    faerieBond: FaerieBond.extend({ name: z.string() }),
    sideEffects: z.object({ art: Art, what: z.string(), levels: z.int(), since: Season }),
  },
  /** By the id of the device. */
  registers: { compounds: z.array(Piece) },
  totals: {
    labLeadership: 'Roll to lead several assistants',
    weirdness: 'A grog’s weirdness',
  },
} satisfies TopicSchemas
