import { was } from './edits'
import { z } from 'zod'
import { rare } from './activity-parts'
import { Realm } from './arts'
import { Book } from './book'
import { Craftsmen, Household, Income, Saving } from './covenant-finances'
import { choice, flag, Id, listedIn, many, name, pick, prose, text, whole } from './fields'
import { SEASON_NAMES } from './season'

/** What a covenant writes down. A record's first field is its title, and its schema draws its form and its table. */

const notes = prose('Notes').optional()

const Place = z.object({
  name: name('Place'),
  realm: Realm.meta({ title: 'Realm of the aura' }).default('Magic'),
  aura: whole('Aura', 0, 10).default(0),
  where: text('Where').optional(),
  regio: flag('Regio').optional(),
  notes,
})
type Place = z.infer<typeof Place>

const Standing = z.object({
  season: z.enum(SEASON_NAMES).meta({ title: 'Season of the covenant' }).default('Spring'),
  founded: whole('Year of its founding', 1, 9999).optional(),
})

const size = choice(
  'Size',
  { major: 'Major', minor: 'Minor', free: 'Free' },
  { hint: 'Leave empty for the catalogue’s' },
).optional()
const uncounted = flag('Changes no figure', { hint: 'If you allow for it by hand', ...rare }).optional()

const Hook = z.object({
  name: listedIn('hooks', 'Hook', { free: true }),
  size,
  notes,
  source: text('Source that dwindles', {
    hint: 'Of income or vis, for a Dwindling Resource',
    ...rare,
  }).optional(),
  from: whole('First year of its decline', 1, 9999, rare).optional(),
  uncounted,
})

const Boon = z.object({
  name: listedIn('boons', 'Boon', { free: true }),
  size,
  notes,
  soldiers: whole('Paid soldiers', 1, 10_000, {
    hint: 'For Veteran Fighters, Crossbowmen or Sailors',
    ...rare,
  }).optional(),
  building: flag('Adds to the buildings', {
    hint: 'For a Boon of your own that costs upkeep',
    rare: true,
  }).optional(),
  uncounted,
})

const Member = z.object({
  who: pick('person', 'Member'),
  rank: text('Rank', { hint: 'Founder, full member, probationer…' }).optional(),
  votes: flag('Votes in council').default(true),
  notes,
})

const Office = z.object({
  name: name('Office'),
  who: pick('person', 'Held by').optional(),
  duty: choice('Counts in loyalty as', {
    captain: 'Turb captain',
    steward: 'Steward',
    chamberlain: 'Chamberlain',
    autocrat: 'Steward and chamberlain',
  }).optional(),
  notes: prose('Duties').optional(),
})

const voters = (title: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  many(pick('person', title), title).optional()
const Vote = z.object({
  name: name('Motion'),
  result: choice(
    'Result',
    { carried: 'Carried', lost: 'Lost', open: 'Undecided' },
    { hint: 'Leave empty to go by the votes' },
  ).optional(),
  proposer: pick('person', 'Moved by').optional(),
  ayes: voters('For'),
  noes: voters('Against'),
  abstained: voters('Abstained'),
  notes: prose('Minutes', rare).optional(),
})

const Class = z.object({
  subject: pick('subject', 'Subject'),
  who: pick('person', 'Teacher').optional(),
  when: text('When', { hint: 'Such as every Winter' }).optional(),
  pupils: many(pick('person', 'Pupil'), 'Pupils').optional(),
  notes,
})

const Expert = z.object({
  name: name('Name'),
  subject: pick('ability', 'Ability'),
  score: whole('Score', 0, 30),
  teaching: whole('Communication + Teaching', -10, 40, { hint: 'For a teacher' }).optional(),
  where: text('Where').optional(),
  employed: flag('Kept by the covenant', { hint: 'Counts in Build Points and the accounts' }).optional(),
  notes,
})

const Guest = z.object({
  name: name('Guest'),
  from: text('From').optional(),
  host: pick('person', 'Guest of').optional(),
  token: flag('Holds a token of the Aegis').optional(),
  notes,
})

const Contact = z.object({
  name: name('Name'),
  sort: choice('Who', { npc: 'Notable', agent: 'Agent', redcap: 'Redcap', animal: 'Animal' }).default('npc'),
  role: text('Known as').optional(),
  where: text('Where').optional(),
  patron: pick('person', 'Answers to').optional(),
  notes,
})

const OtherBook = Book.pick({ title: true }).extend({
  covenant: name('Kept at'),
  ...Book.pick({ kind: true, subject: true, level: true, quality: true, author: true, language: true }).shape,
  notes,
})

const Clause = z.object({ name: name('Heading'), notes: prose('Text', { hint: 'Markdown' }).optional() })
const Page = Clause.extend({ topic: text('Topic', { hint: 'Politics, rumours…' }).optional() })

export const RECORDS = {
  covenantStanding: Standing,
  places: Place,
  boons: Boon,
  hooks: Hook,
  household: Household,
  incomes: Income,
  craftsmen: Craftsmen,
  savings: Saving,
  charter: Clause,
  members: Member,
  offices: Office,
  votes: Vote,
  classes: Class,
  experts: Expert,
  guests: Guest,
  contacts: Contact,
  covenantPages: Page,
  otherBooks: OtherBook,
}
export type RecordKind = keyof typeof RECORDS
export type CovenantRecord<Kind extends RecordKind = RecordKind> = z.infer<(typeof RECORDS)[Kind]>
export const RECORD_KINDS = Object.keys(RECORDS) as RecordKind[]

/** Where the GM writes of other covenants, plots and who is behind them. Players see only those that she shares. */
export const UNSHARED_RECORDS = ['contacts', 'covenantPages', 'otherBooks'] as const

export interface RecordWords {
  one: string
  title: string
  tab: 'summary' | 'accounts' | 'council' | 'people' | 'pages'
  /** The label of the button that ends one, and what the journal then says of it. */
  end: [button: string, said: string]
  /** The covenant has one of these at most. */
  single?: boolean
  /** It is read as text, and not as a row of a table. */
  article?: boolean
}

const GONE: RecordWords['end'] = ['Strike out', 'is struck out']

// prettier-ignore
export const RECORD_WORDS: Record<RecordKind, RecordWords> = {
  covenantStanding: { one: 'Season of the covenant', title: 'Season', tab: 'summary', end: GONE, single: true },
  places: { one: 'Place', title: 'Places', tab: 'summary', end: GONE },
  boons: { one: 'Boon', title: 'Boons', tab: 'summary', end: ['It is lost', 'is lost'] },
  hooks: { one: 'Hook', title: 'Hooks', tab: 'summary', end: ['It is resolved', 'is resolved'] },
  household: { one: 'Household', title: 'Household', tab: 'accounts', end: ['Stop keeping accounts', 'keeps no more accounts'], single: true },
  incomes: { one: 'Source of income', title: 'Sources of income', tab: 'accounts', end: ['It is lost', 'is lost'] },
  craftsmen: { one: 'Craftsman', title: 'Craftsmen', tab: 'accounts', end: ['Dismiss', 'is dismissed'] },
  savings: { one: 'Saving by magic', title: 'Savings by magic', tab: 'accounts', end: ['It has ended', 'has ended'] },
  charter: { one: 'Clause of the charter', title: 'Charter', tab: 'council', end: ['Repeal', 'is repealed'], article: true },
  members: { one: 'Member', title: 'Membership', tab: 'council', end: ['Has left', 'leaves'] },
  offices: { one: 'Office', title: 'Offices', tab: 'council', end: ['Abolish', 'is abolished'] },
  votes: { one: 'Vote', title: 'Council votes', tab: 'council', end: ['Rescind', 'is rescinded'] },
  classes: { one: 'Class', title: 'Classes', tab: 'people', end: ['It has ended', 'has ended'] },
  experts: { one: 'Expert', title: 'Experts', tab: 'people', end: GONE },
  guests: { one: 'Guest', title: 'Guests', tab: 'people', end: ['Has left', 'leaves'] },
  contacts: { one: 'Agent, Redcap, notable or animal', title: 'Agents, Redcaps, notables and animals', tab: 'people', end: GONE },
  covenantPages: { one: 'Page', title: 'Pages', tab: 'pages', end: GONE, article: true },
  otherBooks: { one: 'Another covenant’s book', title: 'Other covenants’ books', tab: 'pages', end: GONE },
}

/** A Boon or Hook that comes with its covenant's own figures leaves the aura and the sources of income alone. */
const counted = flag('Already in the aura and the income', rare).optional()

type RecordEvent = {
  [Kind in RecordKind]: z.ZodObject<{
    kind: z.ZodLiteral<Kind>
    id: z.ZodOptional<typeof Id>
    record: z.ZodOptional<(typeof RECORDS)[Kind]>
    was: typeof was
    counted: typeof counted
  }>
}[RecordKind]

/** Each register has an event of its name. Without an id the record is new; without the record it ends. */
export const RECORD_EVENTS = RECORD_KINDS.map((kind) => {
  const title = RECORD_WORDS[kind].one
  const record = RECORDS[kind].meta({ title }).optional()
  const more = kind === 'boons' || kind === 'hooks' ? { counted } : {}
  return z.object({ kind: z.literal(kind), id: Id.optional(), record, was, ...more }).meta({ title })
}) as RecordEvent[]
