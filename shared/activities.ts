import { z } from 'zod'
import { Art, Form } from './arts'
import { COVENANT } from './covenant'
import { amount, choice, flag, Id, many, name, pick, prose, text, whole } from './fields'
import { Spell } from './spell'

/** The ways to spend a season. Each has its rule in `electron/rules/activities`. */

const rare = { rare: true }

/** The GM's hand on an outcome. */
const ruling = {
  bonus: whole('Bonus or penalty', -100, 100, rare).optional(),
  reason: text('Reason for it', rare).optional(),
  xp: amount('Set the xp', 0, 1000, { hint: 'In place of what the rules give', rare: true }).optional(),
  note: prose('Note', rare).optional(),
}
const exposure = many(pick('subject', 'Subject'), 'Exposure goes to', rare).max(2).optional()
const monthsLost = whole('Full months lost', 0, 3).optional()
const insight = many(Art, 'Secondary Insight goes to', rare).optional()

export const STUDY = { who: Id, monthsLost, ...ruling }
export const Study = z.object({ ...STUDY, insight, surroundings: z.boolean().optional() })
export type Study = z.infer<typeof Study>

const ART_STUDY = {
  ...STUDY,
  insight,
  surroundings: flag('In the presence of the Art', {
    hint: 'For Study Bonus and Study Requirement',
    rare: true,
  }).optional(),
}

export const LAB_WORK = {
  who: Id,
  assistants: many(pick('person', 'Assistant'), 'Assistants').default([]),
  daysLost: whole('Days lost', 0, 90).optional(),
  exposure,
  ...ruling,
}
export const LabWork = z.object(LAB_WORK)
export type LabWork = z.infer<typeof LabWork>

/** Part of a season's points. Shares without a figure divide what is left. */
export const Share = z.object({
  subject: pick('subject', 'Subject'),
  points: amount('Points', 0, 1000).optional(),
})
export type Share = z.infer<typeof Share>
const shares = many(Share, 'Experience goes to').default([])

export const PRACTICE_SETTINGS = {
  alone: 'Alone',
  natives: 'A language, among native speakers',
  forced: 'A trade, with feedback at once',
} as const

const activity = <Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  title: string,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape> =>
  z.object({ kind: z.literal(kind), ...shape }).meta({ title })

export const Activity = z.discriminatedUnion('kind', [
  activity('read', 'Read a book', { book: pick('book', 'Book'), ...ART_STUDY }),
  activity('studyVis', 'Study from vis', {
    art: Art.meta({ title: 'Art' }),
    store: pick('store', 'Vis from').default(COVENANT),
    ...ART_STUDY,
  }),
  activity('teach', 'Teach', {
    subject: pick('subject', 'Subject'),
    pupils: many(pick('person', 'Pupil'), 'Pupils').min(1, 'name at least one'),
    parma: flag('A magus’s Parma covers the lesson', rare).optional(),
    exposure,
    insight,
    ...STUDY,
  }),
  activity('train', 'Train', {
    subject: pick('ability', 'Ability'),
    pupils: many(pick('person', 'Trainee'), 'Trainee').min(1, 'name one'),
    parma: flag('A magus’s Parma covers the lesson', rare).optional(),
    ...STUDY,
  }),
  activity('practice', 'Practice', {
    shares,
    setting: choice('How', PRACTICE_SETTINGS).default('alone'),
    quality: whole('Source Quality', 1, 20, { hint: 'For Area Lore, 5 to 7', rare: true }).optional(),
    ...STUDY,
  }),
  activity('work', 'Work (exposure)', { shares, ...STUDY }),
  activity('worship', 'Worship', {
    aura: whole('Divine aura of the church', 0, 10).default(3),
    shares,
    ...STUDY,
  }),
  activity('adventure', 'Adventure', {
    title: name('Title'),
    quality: whole('Source Quality', 0, 30).default(5),
    shares,
    others: many(z.object({ who: pick('person', 'Who'), shares }), 'Who else went').default([]),
    story: prose('What happened').optional(),
    who: Id,
    ...ruling,
  }),
  activity('write', 'Write a book', {
    title: name('Title'),
    book: choice('Kind', { tractatus: 'Tractatus', summa: 'Summa' }).default('tractatus'),
    subject: pick('subject', 'Subject'),
    level: whole('Level of a summa', 1, 100, { hint: 'Blank for the highest possible' }).optional(),
    language: text('Language').default('Latin'),
    exposure,
    ...STUDY,
  }),
  activity('copy', 'Copy books', {
    books: many(pick('book', 'Book'), 'Books').min(1, 'name at least one'),
    quickly: flag('Quickly: three times as fast, quality one lower').optional(),
    exposure,
    ...STUDY,
  }),
  activity('invent', 'Invent a spell', {
    spell: Spell.meta({ title: 'Spell' }),
    similar: whole('Level of a similar spell known', 1, 500).optional(),
    text: pick('book', 'From the Lab Text', rare).optional(),
    ...LAB_WORK,
  }),
  activity('extract', 'Extract vis', {
    store: pick('store', 'Vis goes to').default(COVENANT),
    form: Form.meta({ title: 'Form', rare: true }).default('Vim'),
    ...LAB_WORK,
  }),
  activity('other', 'Something else', {
    title: name('What'),
    shares: many(Share, 'Experience, as given').default([]),
    who: Id,
    note: ruling.note,
  }),
])
export type Activity = z.infer<typeof Activity>
export type ActivityKind = Activity['kind']
export type ActivityOf<Kind extends ActivityKind> = Extract<Activity, { kind: Kind }>

/** The colour family of an activity in the grid and the timeline. */
export type Tone = 'books' | 'lab' | 'teaching' | 'story' | 'vis' | 'plain'

/** A person's standing year: an activity or nothing for each season, in the saga's order. */
export const Routine = z.array(Activity.nullable()).length(4)
export type Routine = z.infer<typeof Routine>
