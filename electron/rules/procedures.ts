import type { Art, Realm } from '#shared/arts'
import type { Book } from '#shared/book'
import type { Spell } from '#shared/spell'
import type { Term, Total } from '#shared/total'
import type { Rolled, Throw } from './dice'
import type { Lesson } from './learning'
import type { Outcome } from './outcome'
import type { Moment, Ruleset } from './ruleset'
import type { Character } from './state'

/** The book that an author sets out to write. */
export interface Draft {
  title: string
  book: 'summa' | 'tractatus' | 'liber'
  subject: string
  language: string
  /** The highest possible, if not given. */
  level?: number
}

/** What the book will be, and what it takes. */
export interface Manuscript {
  level?: number
  highest?: Total
  quality?: Total
  /** The bases of the totals `bookPoints` and `writingPoints`. Without them, the book takes one season. */
  work?: { points: number; pace: Total }
  spell?: Spell
  /** For those two totals. */
  tags?: readonly string[]
  warnings: string[]
}

export interface VisStudy {
  pawns: Term
  /** What the aura is added to, in words. */
  formula: string
  tags?: readonly string[]
  /** The Source Quality before the aura, and what becomes of it. */
  lesson(rolled: Rolled): Pick<Lesson, 'quality' | 'adjustments'>
  /** What else the season gives. */
  besides?(out: Outcome, rolled: Rolled, studyTotal: Total): void
}

/** The steps that an edition or a house rule may replace outright. */
export interface Procedures {
  /** The Ability that serves where a rule names this one. Whatever is on the sheet serves as it is. */
  abilityFor(subject: string, who?: Character): string
  /** What someone lacks to read, write or copy in a language, such as "Latin 4". */
  illiteracy(
    rules: Ruleset,
    who: Character,
    language: string,
    task: 'read' | 'write' | 'copy',
  ): string | undefined
  /** What a book offers a reader, before Virtues and lost time. */
  bookStudy(
    reader: Character,
    book: Book,
    rules: Ruleset,
  ): Pick<Lesson, 'quality' | 'limit' | 'adjustments' | 'tags'> & { warning?: string }
  /** `chosen` is the number of pawns, where the student has a choice. */
  visStudy(rules: Ruleset, who: Character, art: Art, chosen?: number): VisStudy
  manuscript(moment: Moment, author: Character, draft: Draft): Manuscript
  agingDie(who: Character, hasRitual: boolean): Pick<Throw, 'kind' | 'botchDice'>
  /** Whether an aging roll that came to this ends a Longevity Ritual or potion. */
  ritualFails(roll: { points: number; crisis: boolean; botches: number }): boolean
  /** The Warping Points that a year's living brings, before Virtues and Flaws: each cause with its realm. */
  yearlySources(moment: Moment, who: Character): (Term & { realm: Realm })[]
  /** Adds Warping Points, and what follows from them. */
  warp(
    moment: Moment,
    out: Outcome,
    who: Character,
    points: number,
    realm: Realm | null,
    cause?: 'botch' | 'spell',
  ): void
  /** What a Load weighs someone down by, before Strength. */
  burden(load: number): Term
}
