import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Activity, Routine } from '#shared/activities'
import type { Edition } from '#shared/contract/session'
import type { Dice } from '#shared/dice'
import type { Effect } from '#shared/effects'
import type { Explanation, Input, Phase } from '#shared/entry'
import type { YearOpens } from '#shared/season'

/** One row. */
export const saga = sqliteTable('saga', {
  id: integer('id').primaryKey(),
  name: text('name').notNull(),
  subtitle: text('subtitle').notNull(),
  edition: integer('edition').$type<Edition>().notNull(),
  yearOpens: text('year_opens').$type<YearOpens>().notNull(),
  start: integer('start').notNull(),
  current: integer('current').notNull(),
  /** Plans and entries share one sequence, so what a plan will make has its id before it is played. */
  nextId: integer('next_id').notNull(),
})

export const profiles = sqliteTable('profiles', {
  id: text('id').primaryKey(),
  name: text('name').notNull(),
  player: text('player').notNull(),
  notes: text('notes').notNull(),
})

/** The items of the lists in `UNDATED`. The id is the list and the key. */
export const undated = sqliteTable('undated', {
  id: text('id').primaryKey(),
  list: text('list').notNull(),
  key: text('key').notNull(),
  value: text('value', { mode: 'json' }).notNull(),
})

/** What the fold reads. */
export const entries = sqliteTable('entries', {
  id: integer('id').primaryKey(),
  season: integer('season').notNull(),
  phase: integer('phase').$type<Phase>().notNull(),
  kind: text('kind').notNull(),
  people: text('people', { mode: 'json' }).$type<string[]>().notNull(),
  effects: text('effects', { mode: 'json' }).$type<Effect[]>().notNull(),
})

/** The rest of each entry, read only when it is shown or replayed. */
export const entryBodies = sqliteTable('entry_bodies', {
  id: integer('id').primaryKey(),
  input: text('input', { mode: 'json' }).$type<Input>().notNull(),
  dice: text('dice', { mode: 'json' }).$type<Dice>().notNull(),
  account: text('account', { mode: 'json' }).$type<Explanation>().notNull(),
})

export const plans = sqliteTable(
  'plans',
  {
    id: integer('id').primaryKey(),
    season: integer('season').notNull(),
    activity: text('activity', { mode: 'json' }).$type<Activity>().notNull(),
    dice: text('dice', { mode: 'json' }).$type<Dice>().notNull(),
  },
  (table) => [index('plans_season').on(table.season)],
)

/** By the id of the person. */
export const routines = sqliteTable('routines', {
  id: text('id').primaryKey(),
  routine: text('routine', { mode: 'json' }).$type<Routine>().notNull(),
})

/** The saga proper: what Undo covers and the export holds. */
export const SAGA_TABLES = { saga, profiles, undated, entries, entryBodies, plans, routines }

/** Half-done passes. */
export const drafts = sqliteTable('drafts', {
  id: text('id').primaryKey(),
  draft: text('draft', { mode: 'json' }).notNull(),
})

/** The Undo history. `rows` holds the rows as they are on the other side of the step. */
export const steps = sqliteTable('steps', {
  id: integer('id').primaryKey(),
  label: text('label').notNull(),
  undone: integer('undone', { mode: 'boolean' }).notNull(),
  rows: text('rows').notNull(),
})

/** One row: the id by which a saga is known, wherever its file lies. Copies of the file share it. */
export const identity = sqliteTable('identity', {
  id: text('id').primaryKey(),
})

/** A row for each write, with a random mark. A file that holds another's last row has all of that one's work. */
export const saves = sqliteTable('saves', {
  id: integer('id').primaryKey(),
  mark: integer('mark').notNull(),
})
