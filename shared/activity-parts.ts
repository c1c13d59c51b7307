import { z } from 'zod'
import { Art, Form, Technique } from './arts'
import { amount, choice, flag, Id, listedIn, many, pick, prose, text, whole } from './fields'
import { LabHours } from './lab'
import { made } from './made'

/** What the ways to spend a season have in common. */

export const rare = { rare: true }
export const gm = { gm: true }
const ruled = { ...rare, ...gm }

/** The GM's hand on an outcome. */
export const ruling = {
  bonus: whole('Bonus or penalty', -100, 100, ruled).optional(),
  reason: text('Reason for it', ruled).optional(),
  xp: amount('Set the xp', 0, 1000, { hint: 'In place of what the rules give', ...ruled }).optional(),
  note: prose('Note', ruled).optional(),
}
export const exposure = many(pick('subject', 'Subject'), 'Exposure goes to', rare).max(2).optional()
export const about = text('What it concerns', {
  hint: 'Words that a house rule may look for: fire, disease',
  rare: true,
  from: 'flavours',
  free: true,
}).optional()
const away = { hint: 'Leave it blank to count what stories took', ...gm }
const monthsLost = whole('Full months lost', 0, 3, away).optional()
/** The stories in place of whose days the lost time on this work was typed. */
const inPlaceOf = z.array(z.int()).optional()
export const insight = many(Art, 'Secondary Insight goes to', rare).optional()

export const STUDY = { who: Id, monthsLost, inPlaceOf, ...ruling }
export const Study = z.object({ ...STUDY, insight, surroundings: z.boolean().optional() })
export type Study = z.infer<typeof Study>

export const ART_STUDY = {
  ...STUDY,
  insight,
  surroundings: flag('In the presence of the Art', {
    hint: 'For Study Bonus and Study Requirement',
    virtues: ['study-bonus', 'study-requirement'],
  }).optional(),
  about,
}

const SIDE_EFFECTS = { rule: 'vis-side-effects', ...gm }

export const VIS_STUDY = {
  ...ART_STUDY,
  sideEffect: text('Leaves the side effect', {
    ...SIDE_EFFECTS,
    hint: 'It stays until it is studied away',
  }).optional(),
  instead: pick('subject', 'Teaches this instead', {
    ...SIDE_EFFECTS,
    hint: 'Another Art, or a skill',
  }).optional(),
}

export const WORKED_ARTS = {
  technique: Technique.meta({ title: 'Technique' }),
  form: Form.meta({ title: 'Form' }),
}

/** What a Mystery may bring to any work in the laboratory. */
const OF_MYSTERIES = {
  horoscope: whole('Bonus sought from a horoscope', 1, 5, {
    hint: 'The Ease Factor is three times this',
    virtues: ['planetary-magic', 'celestial-magic'],
  }).optional(),
  inPlaceOfTheory: pick('ability', 'In place of Magic Theory', {
    hint: 'Faerie Magic for an experiment or faerie work, Chthonic Magic for dark work, or a realm’s Lore for synthemata',
    virtues: ['faerie-magic', 'chthonic-magic', 'hermetic-synthemata'],
    ...rare,
  }).optional(),
  faerieVis: flag('All the vis is faerie vis', { virtues: ['faerie-magic'], ...rare }).optional(),
  infernalVis: flag('All the vis is infernal vis', { virtues: ['chthonic-magic'], ...rare }).optional(),
  sin: flag('A deliberate sin is part of it', { virtues: ['chthonic-magic'] }).optional(),
  spirits: flag('It concerns spirits', {
    virtues: ['spirit-familiar', 'theurgic-spirit-familiar'],
  }).optional(),
  numerologistsBook: choice(
    'Numerologist’s Book consulted',
    { lesser: 'Lesser', greater: 'Greater' },
    { virtues: ['hermetic-numerology'] },
  ).optional(),
}

export const LAB_WORK = {
  who: Id,
  assistants: many(pick('person', 'Assistant'), 'Assistants').default([]),
  daysLost: whole('Days lost', 0, 90, away).optional(),
  inPlaceOf,
  experiment: flag('Experiment', { hint: 'Adds a simple die, and risks an Extraordinary Result' }).optional(),
  risk: whole('Risk modifier', 0, 3, { hint: 'When experimenting', rare: true }).optional(),
  research: listedIn('research', 'Original research toward', {
    hint: 'A breakthrough under way, or the name of a new one',
    free: true,
    rare: true,
  }).optional(),
  helpLost: whole('Days lost by the assistants', 0, 90, ruled).optional(),
  hours: many(LabHours, 'Unusual hours', rare).optional(),
  cycle: choice(
    'Cyclic Magic',
    { good: 'Good all season', bad: 'Bad for any of it' },
    { virtues: ['cyclic-magic-positive', 'cyclic-magic-negative'] },
  ).optional(),
  hindered: flag('Under Deleterious Circumstances or an Environmental Magic Condition', {
    virtues: ['deleterious-circumstances', 'environmental-magic-condition'],
  }).optional(),
  potent: flag('Within the field of Potent Magic', { virtues: ['potent-magic'] }).optional(),
  ...OF_MYSTERIES,
  about,
  exposure,
  made,
  ...ruling,
}
export const LabWork = z.object(LAB_WORK)
export type LabWork = z.infer<typeof LabWork>

/** What a magus may give of his own body for the vis that laboratory work takes. */
export const BODILY_VIS = {
  fatigueForVis: whole('Fatigue levels in place of pawns', 1, 4, {
    hint: 'For Imbued with the Spirit of a Form',
    virtues: ['imbued-with-the-spirit-of-form'],
  }).optional(),
  woundForVis: choice(
    'A wound in place of pawns',
    { light: 'Light, for 3', medium: 'Medium, for 6', heavy: 'Heavy, for 9' },
    { hint: 'For a Leper Magus', virtues: ['leper-magus'] },
  ).optional(),
}
export type BodilyVis = z.infer<z.ZodObject<typeof BODILY_VIS>>

/** Part of a season's points. Shares without a figure divide what is left. */
export const Share = z.object({
  subject: pick('subject', 'Subject'),
  points: amount('Points', 0, 1000).optional(),
})
export type Share = z.infer<typeof Share>
export const shares = many(Share, 'Experience goes to').default([])

export const activity = <Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  title: string,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape> =>
  z.object({ kind: z.literal(kind), ...shape }).meta({ title })
