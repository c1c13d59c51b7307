import { abilityNames } from '#rules/catalogue/offered'
import type { World } from '#rules/engine/ruleset'
import { type Character, count, tidy } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { trainingUnder } from '#rules/game/apprentices/training'
import {
  costOf,
  nearestAbility,
  POINTS_COST,
  pointsFor,
  pointsIn,
  progress,
} from '#rules/game/characters/scores'
import type { Score, SheetDraft } from '#shared/sheet-draft'

/** The Warping Points at which Twilight is final. */
const FINAL_TWILIGHT = pointsFor(10, POINTS_COST)
/** Someone who is alive today is kept this many points short of it. */
const MARGIN_BEFORE_FINAL = 10
/** Members of a family, which the catalogue does not list one by one. */
const OF_FAMILIES = ['Profession: Scribe', 'Order of Hermes Lore']

/**
 * Converts someone's figures between the saga's edition and the 5th: the names of Abilities, the scale of
 * their xp, and Twilight Points. In a 5th edition saga the two are alike.
 */
export class EditionConverter {
  /** The saga's points of Twilight for one Warping Point. */
  private readonly twilight: number
  private readonly fifthNames: string[]

  constructor(
    private readonly home: World,
    private readonly fifth: World,
    private readonly before: Character,
  ) {
    const { notation, tables } = home.rules
    this.twilight = notation.plainPoints ? tables.twilightPoints.final / FINAL_TWILIGHT : 1
    this.fifthNames = [...abilityNames(fifth), ...OF_FAMILIES]
  }

  /** What the 5th edition calls one of the saga's subjects. */
  subject(name: string): string {
    if (this.fifthNames.includes(name)) return name
    return this.fifthNames.find((one) => this.atHome(one) === name) ?? name
  }

  toFifth(): Character {
    const who = structuredClone(this.before)
    who.xp = new Map([...who.xp].map(([name, xp]) => [this.subject(name), tidy(xp / this.scale(name))]))
    who.specialities = new Map([...who.specialities].map(([name, one]) => [this.subject(name), one]))
    who.counts.set('warping', Math.round(count(who, 'warping') / this.twilight))
    return who
  }

  fromFifth(draft: SheetDraft): SheetDraft {
    const { home, fifth, before } = this
    const scores = new Map<string, Score>()
    for (const one of draft.scores) {
      const name = this.atHome(one.name)
      const cost = costOf(home.rules, name)
      const [earlier, xp] = [
        scores.get(name),
        pointsIn(one, costOf(fifth.rules, one.name)) * this.scale(name),
      ]
      const { score, extra } = progress(tidy(xp + (earlier ? pointsIn(earlier, cost) : 0)), cost)
      scores.set(name, { ...one, ...earlier, name, score, extra })
    }
    // What the edition's builder gives every magus, and the 5th edition's has no Ability for.
    const made = draft.facts.kind === 'magus' && !before.xp.size
    for (const [name, least] of made ? Object.entries(trainingUnder(home.rules).newMagus) : [])
      if (!(name in trainingUnder(fifth.rules).newMagus) && (scores.get(name)?.score ?? 0) < least)
        scores.set(name, { name, score: least, extra: 0 })
    // Such as an Affinity, which the old editions make an Ability.
    const [here, there] = [home.rules.catalogue, fifth.rules.catalogue]
    for (const { name } of draft.traits)
      if (here.traitNamed(name)?.entry.grants && !there.traitNamed(name)?.entry.grants && !scores.has(name))
        scores.set(name, { name, score: 1, extra: 0 })
    const warping = Math.round(
      Math.min(FINAL_TWILIGHT - MARGIN_BEFORE_FINAL, pointsIn(draft.warping, POINTS_COST)) * this.twilight,
    )
    const { score, extra } = progress(Math.max(count(before, 'warping'), warping), POINTS_COST)
    const { kind, confidence } = draft.facts
    const startingConfidence = ({ rules }: World): number =>
      reckon(rules, 'startingConfidence', total('', [term('', 0)]), { who: { ...before, facts: { kind } } })
        .value
    return {
      ...draft,
      facts:
        confidence && !before.facts.confidence
          ? { ...draft.facts, confidence: confidence + startingConfidence(home) - startingConfidence(fifth) }
          : draft.facts,
      scores: [...scores.values()],
      warping: { score, extra },
    }
  }

  private atHome(subject: string): string {
    return nearestAbility(this.home.rules, subject, this.before)
  }

  private scale(subject: string): number {
    return costOf(this.home.rules, subject) / costOf(this.fifth.rules, subject)
  }
}
