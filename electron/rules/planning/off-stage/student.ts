import { isArt } from '#shared/arts'
import { Build } from '#shared/build'
import { isMastery, masteryOf, type Spell } from '#shared/spell'
import { isLanguage } from '#rules/catalogue/abilities'
import { makingOf } from '#rules/game/creation/making'
import type { Making } from '#rules/game/creation/procedure'
import type { World } from '#rules/engine/ruleset'
import { score, xpFor } from '#rules/game/characters/scores'
import { spellKey } from '#rules/game/characters/spells'
import { type Character, xpIn } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { hasMark } from '#rules/game/characters/traits'

/** How much someone cares for a subject. Xp comes to stand in proportion to the weights. */
export interface Wish {
  subject: string
  weight: number
  /** The score at which they are content. */
  most?: number
}

/** Turns the points of character creation into a character's xp and spells, and counts them. */
export class Student {
  /** The points put into each subject. */
  readonly put = new Map<string, number>()
  readonly spent = { arts: 0, abilities: 0, spells: 0 }
  private readonly making: Making

  constructor(
    private readonly world: World,
    readonly who: Character,
  ) {
    this.making = { ...makingOf(world, Build.parse({ template: 'magus' })), who }
  }

  get total(): number {
    return this.spent.arts + this.spent.abilities + this.spent.spells
  }

  score(subject: string): number {
    return score(this.world.rules, this.who, subject)
  }

  /** The points that would take a subject to a score; by default, its next. */
  price(subject: string, target = this.score(subject) + 1): number {
    const needed = xpFor(this.world.rules, subject, target) - xpIn(this.who, subject)
    let points = Math.max(0, Math.floor(needed / 2) - 1)
    while (this.gain(subject, points) < needed) points++
    return points
  }

  study(subject: string, points = this.price(subject)): void {
    if (points <= 0) return
    this.who.xp.set(subject, xpIn(this.who, subject) + this.gain(subject, points))
    this.put.set(subject, (this.put.get(subject) ?? 0) + points)
    this.spent[isArt(subject) ? 'arts' : 'abilities'] += points
  }

  /** The subjects that are still wanted, the one that lags furthest behind its weight first. */
  wanted(wishes: readonly Wish[]): string[] {
    const lag = ({ subject, weight }: Wish): number => {
      const next = xpFor(this.world.rules, subject, this.score(subject) + 1)
      return (next + xpIn(this.who, subject)) / weight / (this.gain(subject, 100) / 100) ** 0.5
    }
    return wishes
      .filter(({ subject, most = Infinity }) => this.score(subject) < most)
      .map((wish) => ({ subject: wish.subject, lag: lag(wish) }))
      .sort((a, b) => a.lag - b.lag)
      .map(({ subject }) => subject)
  }

  /** Raises whole scores for as long as the points last, and answers with what is left. */
  follow(wishes: readonly Wish[], points: number): number {
    const subject = this.wanted(wishes).find((one) => this.price(one) <= points)
    if (!subject) return points
    const price = this.price(subject)
    this.study(subject, price)
    return this.follow(wishes, points - price)
  }

  canLearn(spell: Spell): boolean {
    return spell.level <= this.world.rules.creation.spellCap(this.making, spell).value
  }

  learn(spell: Spell): void {
    const mastery = masteryOf(spell.name)
    this.who.spells.set(spellKey(spell), spell)
    this.spent.spells += spell.level
    if (hasMark(this.world.rules, this.who, 'flawless') && !this.who.xp.has(mastery))
      this.who.xp.set(mastery, xpFor(this.world.rules, mastery, 1))
  }

  /** An Affinity is rounded once, on the sum. */
  private gain(subject: string, points: number): number {
    const tags = [
      isArt(subject) ? 'art' : 'ability',
      ...(isLanguage(subject) ? ['language'] : []),
      ...(isMastery(subject) ? ['mastery'] : []),
    ]
    const worth = (put: number): number =>
      reckon(this.world.rules, 'startingXp', total(subject, [term('Put in', put)]), {
        who: this.who,
        subjects: [subject],
        tags,
      }).value
    const put = this.put.get(subject) ?? 0
    return worth(put + points) - worth(put)
  }
}
