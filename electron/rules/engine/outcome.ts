import { unmarked } from '#shared/references'
import type { Art } from '#shared/arts'
import type { Counter, Facts } from '#shared/character'
import type { EditEffect, Effect, Put } from '#shared/effects'
import type { AgingReport, Explanation, Gain, Line, Warning } from '#shared/entry'
import type { Holdings, Registers } from '#shared/lists'
import { counted, signed } from '#shared/words'
import type { Context } from './dice'
import { type Character, pawnsIn, storeName, xpIn } from './state'

/** The id of the warning that a store has too little of an Art. */
export const overdrawn = (art: Art): string => `overdrawn ${art}`

/** What a rule proposes for one entry: effects, and the account of them that the GM sees. */
export class Outcome {
  summary = ''
  seasonsLeft?: number
  aging?: AgingReport
  readonly effects: Effect[] = []
  readonly lines: Line[] = []
  readonly gains: Gain[] = []
  readonly warnings: Warning[] = []
  readonly news: string[] = []

  constructor(private readonly context: Context) {}

  /** A person's line in the entry. The first call gives it its title. */
  line(who: Character | null, title = ''): Line {
    const id = who?.id ?? null
    const line = this.lines.find((one) => one.who === id) ?? { who: id, title, details: [], totals: [] }
    if (!this.lines.includes(line)) this.lines.push(line)
    return line
  }

  /** A broken rule warns and never blocks. */
  warn(who: Character | null, text: string, id?: string): void {
    if (!this.warnings.some((one) => unmarked(one.text) === unmarked(text) && one.who === (who?.id ?? null)))
      this.warnings.push({ ...(id && { id }), who: who?.id ?? null, text })
  }

  /** Takes back the warnings of this id. */
  withdraw(id: string): void {
    this.warnings.splice(0, Infinity, ...this.warnings.filter((one) => one.id !== id))
  }

  /** Experience so far, counting what this entry has already given. */
  xpOf(who: Character, subject: string): number {
    return this.gains.reduce(
      (sum, gain) => sum + (gain.who === who.id && gain.subject === subject ? gain.xp : 0),
      xpIn(who, subject),
    )
  }

  /** Gives experience outright. Nothing modifies it. */
  grant(who: Character, subject: string, xp: number): void {
    const before = this.xpOf(who, subject)
    const { rules } = this.context
    const from = rules.procedures.scoreAt(rules, subject, before)
    const to = rules.procedures.scoreAt(rules, subject, before + xp)
    this.line(who).details.push(
      `${subject} ${xp ? signed(xp) : '+0'}${to === from ? '' : ` · ${from} → ${to}`}`,
    )
    this.gains.push({ who: who.id, subject, xp, from, to })
    if (xp) this.effects.push({ op: 'xp', who: who.id, subject, by: xp })
  }

  count(who: Character, counter: Counter, by: number): void {
    if (by) this.effects.push({ op: 'count', who: who.id, counter, by })
  }

  set(who: Character, set: Facts): void {
    this.effects.push({ op: 'facts', who: who.id, set })
  }

  hold(who: Character, put: Put<Holdings>): void {
    this.effects.push({ op: 'hold', who: who.id, put })
  }

  register(put: Put<Registers>): void {
    this.effects.push({ op: 'register', put })
  }

  /** Changes the fields that the GM changed, and no others, whatever they are by now. */
  edit(edit: Omit<EditEffect, 'op'>): void {
    if (Object.keys(edit.set).length || edit.base) this.effects.push({ op: 'edit', ...edit })
  }

  tally(account: string, by: number): void {
    if (by) this.effects.push({ op: 'tally', account, by })
  }

  /** Adds vis to a store, or takes it. Overdrawing warns. */
  vis(store: string, art: Art, by: number, who: Character | null = null): void {
    const held = pawnsIn(this.context.state, store, art)
    if (by < 0 && held + by < 0)
      this.warn(
        who,
        `Needs ${counted(-by, 'pawn')} of ${art}, and ${storeName(this.context.state, store)} has ${held}.`,
        overdrawn(art),
      )
    if (by) this.effects.push({ op: 'vis', store, art, by })
  }

  account(): Explanation {
    const { summary, lines, gains, warnings, news, seasonsLeft, aging } = this
    return {
      summary,
      lines,
      gains,
      rolls: this.context.dice.rolls,
      warnings,
      news,
      ...(seasonsLeft ? { seasonsLeft } : {}),
      ...(aging ? { aging } : {}),
    }
  }
}
