import { type Characteristic, CHARACTERISTIC_NAMES, CHARACTERISTICS } from '#shared/character'
import { listed, signed } from '#shared/words'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset } from '#rules/engine/ruleset'
import { type Character, count } from '#rules/engine/state'
import { hasMark } from '#rules/game/characters/traits'

/** Stamina comes last, since a crisis tests it. */
const LEAST_MISSED: readonly Characteristic[] = ['pre', 'str', 'qik', 'dex', 'per', 'com', 'int', 'sta']

/** Characteristics as Aging Points wear them down, one point at a time. */
export class Wear {
  readonly scores: Map<Characteristic, number>
  readonly points: Map<Characteristic, number>

  constructor(
    private readonly who: Character,
    private readonly rules: Ruleset,
  ) {
    this.scores = new Map(CHARACTERISTICS.map((name) => [name, count(who, name)]))
    this.points = new Map(CHARACTERISTICS.map((name) => [name, count(who, `aging.${name}`)]))
  }

  /** Where a point hurts least: where there is most room before a drop. */
  safest(): Characteristic {
    const room = (name: Characteristic): number =>
      Math.abs(this.scores.get(name) ?? 0) - (this.points.get(name) ?? 0)
    const scoreOf = (name: Characteristic): number => this.scores.get(name) ?? 0
    // The lower a score the more points it holds, so one Characteristic would otherwise take every drop.
    const floor = Math.min(-3, Math.max(...this.scores.values()) - 1)
    return LEAST_MISSED.filter((name) => room(name) > 0 || scoreOf(name) > floor).reduce((best, name) =>
      room(name) > room(best) ? name : best,
    )
  }

  /** A Characteristic drops when its points exceed its absolute value, and the points are then lost. */
  add(name: Characteristic): void {
    if (hasMark(this.rules, this.who, 'unaging')) return
    const score = this.scores.get(name) ?? 0
    const points = (this.points.get(name) ?? 0) + 1
    const drops = points > Math.abs(score)
    this.scores.set(name, drops ? score - 1 : score)
    this.points.set(name, drops ? 0 : points)
  }

  record(out: Outcome): void {
    const { who } = this
    const lost: string[] = []
    for (const [name, score] of this.scores) {
      out.count(who, `aging.${name}`, (this.points.get(name) ?? 0) - count(who, `aging.${name}`))
      if (score === count(who, name)) continue
      out.count(who, name, score - count(who, name))
      out
        .line(who)
        .details.push(`${CHARACTERISTIC_NAMES[name]} ${signed(count(who, name))} → ${signed(score)}`)
      lost.push(`${CHARACTERISTIC_NAMES[name]} to ${signed(score)}`)
    }
    if (lost.length) out.news.push(`Age took ${who.name}’s ${listed(lost)}.`)
  }
}
