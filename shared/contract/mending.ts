import { OpenedSheet } from './people'
import { z } from 'zod'
import { Book } from '../book'
import { Profile } from '../character'
import { Dice, type Roll, Seed } from '../dice'
import { type Entry, Input } from '../entry'
import { Id } from '../fields'
import { Season } from '../season'
import { SheetDraft } from '../sheet-draft'
import { command, type Download, query } from './spec'

/** An entry that would come out differently with the same dice. */
export interface Difference {
  key: string
  season: Season
  summary: string
  fate: 'changed' | 'removed' | 'added'
  before: string[]
  after: string[]
  /** What came of it as played and would no longer, such as a finished spell or a death. */
  undoes: string[]
  warnings: string[]
  /** Dice that it did not need when it was played. */
  rolls: Roll[]
  /** The aging roll as it would be, if it now has a crisis to settle or more points to place. */
  aging?: Entry & { name: string }
  /** Whether more than a figure is at stake: a spell, a book, a life, a broken rule or a die to throw. */
  grave: boolean
  kept: boolean
}

/** One thing that differs between two states of the saga. Its two sides never read the same. */
export interface Change {
  /** A person's name, or a heading such as "Vis". */
  about: string
  who?: string
  /** The list or other part of the state that it is in. */
  part: string
  what: string
  before: string
  after: string
  /** Whether something comes or goes. */
  grave: boolean
}

export interface Review {
  /** The change, in the words that Undo would use. */
  label: string
  /** The entries that the command itself adds, changes or removes. */
  own: Difference[]
  /** The seasons that it fills or plans. */
  seasons: Season[]
  /** What follows from it, each of which may stand as played. */
  differences: Difference[]
  /** Rules that entries would newly break, although their outcomes stand. */
  warnings: string[]
  /** All that would be different today. */
  net: Change[]
  /** False if nothing but the edited thing differs. */
  needed: boolean
}

/** What a character has missed while the saga went on. */
export interface Lag {
  seasons: Season[]
  /** The seasons at whose end an aging roll was due and was not made. */
  agingRolls: Season[]
}

/** What to tell a player who has been away. */
export interface Briefing {
  own: { season: Season; title: string; details: string[] }[]
  heard: { season: Season; title?: string; text: string }[]
}

/** The commands that correct what was entered, and so go on record. Others only add to the past. */
export const CORRECTIONS = ['journal.change', 'journal.amendBook', 'journal.amendSheet', 'journal.remove']

/** The GM's answers to a review. */
export const Ticks = z.object({
  /** For the dice that are not typed, so that the review and its commit agree. */
  seed: Seed.default('mend'),
  /** The differences that stay as played, by key, each with a note. All others are taken. */
  kept: z.record(z.string(), z.string().max(200)).default({}),
  dice: z.record(z.string(), Dice).default({}),
  /** Inputs that an entry now needs, such as the doctor at a crisis. */
  choices: z.record(z.string(), z.record(z.string(), z.unknown())).default({}),
})
export type Ticks = z.infer<typeof Ticks>

const mend = Ticks.extend({
  /** Any command of the contract. Without one, the journal is replayed as it stands. */
  change: z.object({ method: z.string(), args: z.unknown() }).optional(),
})

const away = z.object({ who: Id, from: Season })

export const mending = {
  'journal.entry': query<Entry & { names: Record<string, string> }>()(z.object({ id: z.int() })),
  /** "It always was": changes an entry's inputs or dice, or moves it. Later entries stay as they are. */
  'journal.change': command<{ warnings: string[] }>()(
    z.object({ id: z.int(), input: Input.optional(), dice: Dice.optional(), season: Season.optional() }),
  ),
  /** Corrects a book from the day that it came. `at` is the season whose book was corrected. */
  'journal.amendBook': command()(
    z.object({ id: Id, book: Book, opened: Book.optional(), at: Season.optional() }),
  ),
  'journal.openingSheet': query<{ season: Season; sheet: SheetDraft }>()(z.object({ id: Id })),
  'journal.amendSheet': command()(
    z.object({ id: Id, sheet: SheetDraft, profile: Profile.optional(), opened: OpenedSheet }),
  ),

  'mend.preview': query<Review>()(mend),
  /** Makes the change and takes its consequences, as one step. `value` is the command's own answer. */
  'mend.commit': command<{ value: unknown }>()(mend),
  /** SQLite's integrity check, then the whole journal against the rules. */
  'mend.check': query<{ damage: string[]; entries: number; differences: Difference[] }>()(z.object({})),
  'mend.lag': query<Lag>()(z.object({ who: Id })),
  /** The page for a player who has been away, in Markdown, and the same as a file. */
  'mend.briefing': query<string>()(away),
  'export.briefing': query<Download>()(away),
}
