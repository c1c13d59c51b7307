import type { z } from 'zod'
import { DiceRoller } from '#rules/engine/dice'
import { resolve, type Resolved } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import { apply, blankCharacter, type Character, characterIn, emptyState } from '#rules/engine/state'
import type { Game } from '#rules/engine/topic'
import { changeTo } from '#rules/game/characters/sheet-draft'
import { sheetOf } from '#rules/game/sheets/sheet'
import type { Book } from '#shared/book'
import type { Counter, Facts } from '#shared/character'
import type { Edition } from '#shared/contract/session'
import type { Covenant } from '#shared/covenant'
import type { Dice } from '#shared/dice'
import { Input } from '#shared/entry'
import { firstSeasonOf, type Season, type YearOpens } from '#shared/season'
import { SheetDraft } from '#shared/sheet-draft'
import type { Sheet } from '#shared/views/sheet'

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

/** A saga with no file: a state in memory, to which inputs are played through the real rules. The house rules' examples and the tests use it. */
export class Sandbox {
  private readonly edition: Edition
  private readonly opens: YearOpens
  private entries = 0
  readonly state = emptyState(new Map())
  season: Season

  constructor(
    private readonly game: Game,
    { edition = 5, year = 1220, opens = 'spring', ...covenant }: Setting = {},
  ) {
    this.edition = edition
    this.opens = opens
    this.season = firstSeasonOf(year)
    Object.assign(this.state.covenant, covenant)
  }

  get world(): World {
    const { state, season, opens } = this
    return { state, season, opens, rules: this.game.rulesetAt(this.edition, state, season) }
  }

  /** What the rules propose, with only the dice given. Nothing changes. */
  preview(input: z.input<typeof Input>, dice: Dice = {}, seed?: string): Resolved {
    return resolve(Input.parse(input), {
      ...this.world,
      id: this.entries + 1,
      dice: new DiceRoller(dice, seed),
    })
  }

  play(input: z.input<typeof Input>, dice: Dice = {}, seed?: string): Resolved {
    const resolved = this.preview(input, dice, seed)
    this.entries++
    apply(this.state, this.season, resolved.effects)
    return resolved
  }

  /** A character whose id is their name. */
  add(name: string, figures: Figures = {}): Character {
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
    this.state.names = new Map([...this.state.names, [name, { name }]])
    const draft = SheetDraft.parse({
      facts,
      age,
      scores: Object.entries(scores).map(([name, score]) => ({
        name,
        score,
        speciality: specialities?.[name],
      })),
      traits: traits.map((name) => ({
        name,
        kind: this.world.rules.catalogue.traitNamed(name)?.entry.kind ?? 'virtue',
      })),
      personality: Object.entries(personality).map(([name, score]) => ({ name, score })),
    })
    const change = changeTo(this.world, blankCharacter(name, name, this.season), draft)
    const exact = Object.entries(xp).map(([subject, xp]) => ({ subject, xp }))
    const rest = change.xp.filter(({ subject }) => !(subject in xp))
    this.play({ ...change, arrives: true, counts, xp: [...rest, ...exact] })
    return this.who(name)
  }

  /** A magus with the Latin and letters to read and write. */
  magus(name: string, figures: Figures = {}): Character {
    const scores = { Latin: 5, 'Artes Liberales': 1, 'Parma Magica': 1, ...figures.scores }
    return this.add(name, { kind: 'magus', ...figures, scores })
  }

  /** Shelves a book, and gives its id. */
  book(book: Omit<z.input<typeof Book>, 'title'> & { title?: string }): string {
    this.play({ kind: 'book', book: { title: `On ${book.subject}`, ...book } })
    return `b${this.entries}`
  }

  who(name: string): Character {
    return characterIn(this.state, name)
  }

  sheet(name: string): Sheet {
    return sheetOf(this.world, this.who(name), { name, player: '', notes: '' })
  }
}
