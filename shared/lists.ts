import { z } from 'zod'
import { Routine } from './activities'
import { Book } from './book'
import { ITEMS } from './catalogue'
import { Project, Trait } from './character'
import { VisSource } from './covenant'
import { Id } from './fields'
import { PlanSet, Pursuit } from './goals'
import { TOPIC_HOLDINGS, TOPIC_REGISTERS, TOPIC_UNDATED } from './topics/index'
import { Season } from './season'
import { Spell } from './spell'

/** The keyed lists that a character has, each with the type of its values. */
export const HOLDINGS = {
  traits: Trait,
  spells: Spell,
  specialities: z.string(),
  personality: z.int(),
  projects: Project,
  /** The season in which each text was last read, by the id of its first book. */
  read: Season,
  /** The subject of each tractatus written, by book id. */
  written: z.string(),
  /** The year in which each subject was last studied, kept only where a Flaw needs it. */
  studied: z.int(),
  /** The year in which each realm last warped the character. */
  warpedIn: z.int(),
  /** What the character has chosen under each house rule that asks. */
  choices: z.string(),
  ...TOPIC_HOLDINGS,
}
export type Holdings = { [List in keyof typeof HOLDINGS]: z.infer<(typeof HOLDINGS)[List]> }

/** The keyed lists that the saga has, each with the type of its values. */
export const REGISTERS = {
  books: Book,
  visSources: VisSource,
  /** The settings of each house rule in force. */
  rules: z.record(z.string(), z.unknown()),
  ...TOPIC_REGISTERS,
}
export type Registers = { [List in keyof typeof REGISTERS]: z.infer<(typeof REGISTERS)[List]> }

/** The keyed lists that have no date in the saga, each with the type of its values. */
export const UNDATED = {
  /** Each version of the GM's own items, and of her changes to the book's. Without `since`, it holds from the start. */
  catalogue: z.union(
    Object.entries(ITEMS).map(([kind, item]) =>
      z.object({ kind: z.literal(kind), item, since: Season.optional(), removed: z.boolean().optional() }),
    ),
  ),
  /** A routine that takes the place of someone's standing one from a later season on. Null ends it. */
  laterRoutines: z.object({ who: Id, from: Season, routine: Routine.nullable() }),
  /** Goals whose plans were adopted, by the person's id and a number. */
  pursuits: Pursuit,
  planSets: PlanSet,
  ...TOPIC_UNDATED,
}
export type Undated = { [List in keyof typeof UNDATED]: z.infer<(typeof UNDATED)[List]> }
export type UndatedLists = <List extends keyof Undated>(list: List) => ReadonlyMap<string, Undated[List]>
