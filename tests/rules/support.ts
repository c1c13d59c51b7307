import type { z } from 'zod'
import type { Book } from '#shared/book'
import type { Counter, Facts } from '#shared/character'
import type { Edition } from '#shared/contract/session'
import type { Covenant } from '#shared/covenant'
import type { Dice } from '#shared/dice'
import { Input } from '#shared/entry'
import { firstSeasonOf, type YearOpens } from '#shared/season'
import { SheetDraft } from '#shared/sheet-draft'
import type { Total } from '#shared/total'
import { findTrait } from '#rules/catalogue/traits'
import { Thrower } from '#rules/dice'
import { rulesetAt } from '#rules/house-rules/index'
import { resolve, type Resolved } from '#rules/resolve'
import type { Moment } from '#rules/ruleset'
import { sheetOf } from '#rules/sheet'
import { changeTo } from '#rules/sheet-draft'
import { apply, blankCharacter, characterIn, emptyState } from '#rules/state'

export interface Figures extends Facts {
  age?: number
  /** Characteristics and other counts, such as `{ com: 1, decrepitude: 17 }`. */
  counts?: Partial<Record<Counter, number>>
  scores?: Record<string, number>
  /** Experience in all, where a bare score is not exact enough. */
  xp?: Record<string, number>
  specialities?: Record<string, string>
  traits?: string[]
  personality?: Record<string, number>
}

export interface Setting extends Partial<Covenant> {
  edition?: Edition
  year?: number
  opens?: YearOpens
}

/** A saga with no file: a state in memory, to which inputs are played through the real rules. */
export class Table {
  private readonly names = new Map<string, { name: string }>()
  private readonly edition: Edition
  private readonly opens: YearOpens
  private entries = 0
  readonly state = emptyState(this.names)
  season: number

  constructor({ edition = 5, year = 1220, opens = 'spring', ...covenant }: Setting = {}) {
    this.edition = edition
    this.opens = opens
    this.season = firstSeasonOf(year)
    Object.assign(this.state.covenant, covenant)
  }

  get moment(): Moment {
    const { state, season, opens } = this
    return { state, season, opens, rules: rulesetAt(this.edition, state, season) }
  }

  /** What the rules propose, with only the dice given. Nothing changes. */
  preview(input: z.input<typeof Input>, dice: Dice = {}, seed?: string): Resolved {
    return resolve(Input.parse(input), {
      ...this.moment,
      id: this.entries + 1,
      dice: new Thrower(dice, seed),
    })
  }

  play(input: z.input<typeof Input>, dice: Dice = {}, seed?: string): Resolved {
    const resolved = this.preview(input, dice, seed)
    this.entries++
    apply(this.state, this.season, resolved.effects)
    return resolved
  }

  /** Plays an input and moves on a season. */
  spend(input: z.input<typeof Input>, dice: Dice = {}): Resolved {
    const resolved = this.play(input, dice)
    this.season++
    return resolved
  }

  /** A character whose id is their name. */
  add(name: string, figures: Figures = {}) {
    const {
      age,
      counts,
      scores = {},
      xp = {},
      specialities,
      traits = [],
      personality = {},
      ...facts
    } = figures
    this.names.set(name, { name })
    const draft = SheetDraft.parse({
      facts,
      age,
      scores: Object.entries(scores).map(([name, score]) => ({
        name,
        score,
        speciality: specialities?.[name],
      })),
      traits: traits.map((name) => ({ name, kind: findTrait(name)?.entry.kind ?? 'virtue' })),
      personality: Object.entries(personality).map(([name, score]) => ({ name, score })),
    })
    const change = changeTo(this.moment, blankCharacter(name, name, this.season), draft)
    const exact = Object.entries(xp).map(([subject, xp]) => ({ subject, xp }))
    const rest = change.xp.filter(({ subject }) => !(subject in xp))
    this.play({ ...change, arrives: true, counts, xp: [...rest, ...exact] })
    return this.who(name)
  }

  /** A magus with the Latin and letters to read and write. */
  magus(name: string, figures: Figures = {}) {
    const scores = { Latin: 5, 'Artes Liberales': 1, 'Parma Magica': 1, ...figures.scores }
    return this.add(name, { kind: 'magus', ...figures, scores })
  }

  /** Shelves a book, and gives its id. */
  book(book: Omit<z.input<typeof Book>, 'title'> & { title?: string }) {
    this.play({ kind: 'book', book: { title: `On ${book.subject}`, ...book } })
    return `b${this.entries}`
  }

  who(name: string) {
    return characterIn(this.state, name)
  }

  sheet(name: string) {
    return sheetOf(this.moment, this.who(name), { name, player: '', notes: '' })
  }
}

/** The experience that an entry gives one person, or everyone, by subject. */
export const gains = ({ account }: Resolved, who?: string) =>
  Object.fromEntries(
    account.gains.filter((gain) => !who || gain.who === who).map(({ subject, xp }) => [subject, xp]),
  )

export const warnings = ({ account }: Resolved) => account.warnings.map(({ text }) => text)

/** The first total of an entry whose label has these words. */
export const totalOf = ({ account }: Resolved, label: string): Total | undefined =>
  account.lines.flatMap(({ totals }) => totals).find((total) => total.label.includes(label))
