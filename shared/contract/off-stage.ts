import { z } from 'zod'
import { Art } from '../arts'
import { Characteristic } from '../character'
import { Seed } from '../dice'
import { Parents, Retiring } from '../topics/off-stage'
import { choice, flag, Id, listedIn, many, name, Name, pick, whole } from '../fields'
import { Season } from '../season'
import type { Block, Sheet } from '../views/sheet'
import { at } from './people'
import { command, query } from './spec'

export const MOST_YEARS_PAST_GAUNTLET = 200
export const MOST_YEARS_TO_PASS = 100
export const MOST_NEWCOMERS = 100

export const Homeland = choice('Homeland', {
  england: 'England',
  france: 'France',
  germany: 'Germany',
  iberia: 'Iberia',
  italy: 'Italy',
  provence: 'Provence',
  scandinavia: 'Scandinavia',
})
export type Homeland = z.infer<typeof Homeland>
const homeland = Homeland.meta({
  ...Homeland.meta(),
  hint: 'Blank to go by the covenant’s language',
}).optional()

export const Trade = choice('Template', {
  shieldGrog: 'Shield grog',
  guard: 'Guard',
  archer: 'Archer',
  scout: 'Scout',
  sergeant: 'Turb sergeant',
  steward: 'Steward',
  scribe: 'Scribe',
  bookbinder: 'Bookbinder',
  smith: 'Smith',
  carpenter: 'Carpenter',
  glassblower: 'Glassblower',
  cook: 'Cook',
  healer: 'Healer',
  servant: 'Servant',
  teamster: 'Teamster',
  laborer: 'Laborer',
  child: 'Child',
})
export type Trade = z.infer<typeof Trade>

/** What the GM fixes of an older magus. */
export const Fixed = z.object({
  scores: many(
    z.object({ subject: pick('subject', 'Art or Ability'), score: whole('Score', 0, 60) }),
    'Scores',
  ).default([]),
  spells: many(pick('spell', 'Spell'), 'Spells', { hint: 'Or your own, as “Cold Lamp CrIg 10”' }).default([]),
  traits: many(listedIn('traits', 'Virtue or Flaw', { free: true }), 'Virtues and Flaws').default([]),
  characteristics: many(z.object({ name: Characteristic, score: whole('Score', -5, 5) }), 'Characteristics', {
    hint: 'As at Gauntlet',
  }).default([]),
  gauntletAge: whole('Age at Gauntlet', 20, 60).optional(),
  labSeasons: whole('Seasons on enchantments', 0, 400).optional(),
})

export const OlderMagus = z.object({
  house: listedIn('houses', 'House'),
  years: whole('Years past Gauntlet', 0, MOST_YEARS_PAST_GAUNTLET),
  homeland,
  arts: many(Art, 'Favoured Arts', { hint: 'The most favoured first' }).default([]),
  ...Fixed.shape,
  seed: Seed,
})
export type OlderMagus = z.infer<typeof OlderMagus>

export interface MagusPreview {
  sheet: Sheet
  /** Where the points went. */
  career: Block
  warnings: string[]
}

export const Newcomers = z.object({
  groups: many(z.object({ trade: Trade, count: whole('How many', 1, MOST_NEWCOMERS) }), 'Who comes').min(
    1,
    'choose at least one template',
  ),
  homeland,
  routines: flag('Give each the routine of their work').default(true),
  seed: Seed,
})
export type Newcomers = z.infer<typeof Newcomers>

export interface Newcomer {
  name: string
  role: string
  age: number
  abilities: string
  traits: string
}

export const Newborn = z.object({
  name: name('Name', { hint: 'Blank for a name of the period' }).optional(),
  parents: Parents,
})

export const YearsToPass = z.object({ years: whole('Years', 1, MOST_YEARS_TO_PASS), seed: Seed })
export type YearsToPass = z.infer<typeof YearsToPass>

/** How someone comes out of the years. */
export interface Fortune {
  id: string
  name: string
  title: string
  age: number | null
  /** When and of what they die, if they do. */
  death: string | null
  changes: string[]
}

export interface YearsPassed {
  /** The season that the saga is then in. */
  to: Season
  entries: number
  /** Seasons that were chosen for magi and apprentices without a plan. */
  chosen: number
  pawns: { before: number; after: number }
  people: Fortune[]
  news: { year: number; sentences: string[] }[]
  warnings: string[]
}

export interface Passage {
  yearsDone: number
  /** Null until every year is worked out. */
  result: YearsPassed | null
}

const catchingUp = z.object({ id: Id, seed: Seed, at })

export const offstage = {
  'npc.preview': query<MagusPreview>()(z.object({ name: Name, magus: OlderMagus, at })),
  /** Someone of this name who has no scores yet is filled in, and not added twice. */
  'npc.add': command<{ id: string; warnings: string[] }>()(z.object({ name: Name, magus: OlderMagus, at })),
  /** What bringing an off-stage magus up to date would change. */
  'npc.behind': query<{ years: number; changes: string[] }>()(catchingUp),
  'npc.catchUp': command()(catchingUp),
  'folk.preview': query<Newcomer[]>()(Newcomers.extend({ at })),
  'folk.add': command<{ ids: string[] }>()(Newcomers.extend({ at })),
  'folk.birth': command<{ id: string }>()(Newborn.extend({ at })),
  'folk.retire': command()(Retiring.extend({ people: z.array(Id).min(1), at })),
  /** Gives each of them the routine that suits their own age and Abilities. */
  'folk.usualRoutines': command()(z.object({ people: z.array(Id).min(1), at: Season.optional() })),
  /** Works out one more year each time that it is asked, and writes nothing. */
  'years.work': query<Passage>()(YearsToPass),
  /** Works out whatever years are left, and commits them all. */
  'years.pass': command<YearsPassed>()(YearsToPass),
}
