import { z } from 'zod'
import {
  activity,
  ART_STUDY,
  exposure,
  gm,
  insight,
  rare,
  ruling,
  Share,
  shares,
  STUDY,
  VIS_STUDY,
} from './activity-parts'
import { Art } from './arts'
import { COVENANT } from './covenant'
import { choice, flag, Id, many, name, pick, prose, text, whole } from './fields'
import { made } from './made'
import { TOPIC_ACTIVITIES } from './topics/index'

/** The ways to spend a season. Each has its rule in its topic's folder of `electron/rules/game`. */

const PRACTICE_SETTINGS = {
  alone: 'Alone',
  natives: 'A language, among native speakers',
  forced: 'A trade, with feedback at once',
} as const

export const Activity = z.discriminatedUnion('kind', [
  activity('read', 'Read a book', {
    book: pick('book', 'Book'),
    gloss: flag('Gloss it while reading', { rule: 'glosses' }).optional(),
    authorsCommunication: whole('Its author’s Communication', -10, 10, {
      hint: 'For a gloss. Blank to judge it by the author’s sheet, or else by the book',
      rule: 'glosses',
      rare: true,
      gm: true,
    }).optional(),
    ...ART_STUDY,
  }),
  activity('studyVis', 'Study from vis', {
    art: Art.meta({ title: 'Art' }),
    store: pick('store', 'Vis from').default(COVENANT),
    ...VIS_STUDY,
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
    quality: whole('Source Quality', 1, 20, { hint: 'For Area Lore, 5 to 7', rare: true, ...gm }).optional(),
    ...STUDY,
  }),
  activity('work', 'Work (exposure)', { shares, ...STUDY }),
  activity('worship', 'Worship', {
    aura: whole('Divine aura of the church', 0, 10, gm).default(3),
    shares,
    ...STUDY,
  }),
  activity('adventure', 'Adventure', {
    title: name('Title'),
    quality: whole('Source Quality', 0, 30, gm).default(5),
    shares,
    others: many(z.object({ who: pick('person', 'Who'), shares }), 'Who else went', gm).default([]),
    story: prose('What happened', gm).optional(),
    who: Id,
    ...ruling,
  }),
  activity('write', 'Write a book', {
    title: name('Title'),
    book: choice('Kind', { tractatus: 'Tractatus', summa: 'Summa' }).default('tractatus'),
    subject: pick('subject', 'Subject'),
    level: whole('Level of a summa', 1, 100, { hint: 'Blank for the highest possible' }).optional(),
    language: text('Language').default('Latin'),
    commentOn: pick('book', 'Commentary on', {
      hint: 'Makes a tractatus a commentary on this summa',
      rule: 'commentaries',
    }).optional(),
    exposure,
    ...STUDY,
  }),
  activity('copy', 'Copy books', {
    books: many(pick('book', 'Book'), 'Books').min(1, 'name at least one'),
    quickly: flag('Quickly: three times as fast, quality one lower').optional(),
    made,
    exposure,
    ...STUDY,
  }),
  ...TOPIC_ACTIVITIES,
  activity('other', 'Something else', {
    title: name('What'),
    shares: many(Share, 'Experience, as given', gm).default([]),
    who: Id,
    note: ruling.note,
  }),
])
export type Activity = z.infer<typeof Activity>
export type ActivityKind = Activity['kind']
export type ActivityOf<Kind extends ActivityKind> = Extract<Activity, { kind: Kind }>

/** What an activity's schema says of it with `.meta()`. */
interface ActivityMeta {
  title: string
  /** The house rule without which it does not exist. */
  rule?: string
  editions?: number[]
  /** The ids of the Virtues that open it. One is enough. */
  virtues?: string[]
}

export const ACTIVITY_KINDS: readonly ActivityKind[] = Activity.options.map(({ shape }) => shape.kind.value)

export const metaOf = (kind: ActivityKind): ActivityMeta => ({
  title: '',
  ...Activity.options[ACTIVITY_KINDS.indexOf(kind)]?.meta(),
})

/** The colour family of an activity in the grid and the timeline. */
export type Tone = 'books' | 'lab' | 'teaching' | 'story' | 'vis' | 'plain'

/** A person's standing year: an activity or nothing for each season, in the saga's order. */
export const Routine = z.array(Activity.nullable()).length(4)
export type Routine = z.infer<typeof Routine>
