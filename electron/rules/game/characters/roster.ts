import type { Ruleset, World } from '#rules/engine/ruleset'
import { type Character, characterIn, count, isAlive, kindOf, type State } from '#rules/engine/state'
import { KIND_NAMES, type Profile } from '#shared/character'
import type { Notation, PersonRow } from '#shared/views/sheet'
import { alphabetical } from '#shared/words'
import { ageAt, decrepitude, score, warpingScore } from './scores'
import { subjectsOf } from './sheet-draft'

declare module '#rules/engine/ruleset' {
  interface Ruleset {
    notation: Notation
  }
}

/** House or role, or else the kind of person. */
export const titleOf = (who: Character): string =>
  who.facts.house || who.facts.role || KIND_NAMES[kindOf(who)]

/** The old editions count Twilight Points, and have no score. */
export const warpingShown = (rules: Ruleset, who: Character): number =>
  rules.notation.plainPoints ? count(who, 'warping') : warpingScore(who)

const KINDS = Object.keys(KIND_NAMES)

/** Magi first, children last, and by name within each kind. */
export const inOrder = (people: Iterable<Character>): Character[] =>
  [...people].sort(
    (a, b) => KINDS.indexOf(kindOf(a)) - KINDS.indexOf(kindOf(b)) || alphabetical(a.name, b.name),
  )

export const personRow = ({ rules, season }: World, who: Character, profile: Profile): PersonRow => ({
  id: who.id,
  name: who.name,
  kind: kindOf(who),
  title: titleOf(who),
  player: profile.player,
  alive: isAlive(who),
  offStage: who.facts.offStage ?? false,
  age: ageAt(who, season),
  ages: isAlive(who) && !who.facts.offStage && !who.facts.ageless && who.facts.born !== undefined,
  decrepitude: decrepitude(who),
  warping: warpingShown(rules, who),
  best: subjectsOf(who)
    .map((subject) => ({ subject, score: score(rules, who, subject) }))
    .filter((one) => one.score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, 3)
    .map((one) => `${one.subject} ${one.score}`)
    .join(', '),
})

/** The pupils or assistants of an activity, each once, and without the one who leads it. */
export const othersWith = (state: State, leader: Character, ids: readonly string[] = []): Character[] =>
  [...new Set(ids)].filter((id) => id !== leader.id).map((id) => characterIn(state, id))
