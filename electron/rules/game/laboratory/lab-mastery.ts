import type { Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { term } from '#rules/engine/total'
import { score } from '#rules/game/characters/scores'
import { masteryOf, type Spell } from '#shared/spell'
import type { Term } from '#shared/total'

/** What Lab Mastery adds. A similar spell is given only by its level, so it is known by that and by its Arts. */
export const labMastery = (
  rules: Ruleset,
  who: Character,
  { technique, form }: Spell,
  similar = 0,
): Term[] =>
  similar
    ? [...who.spells.values()]
        .filter((known) => known.level === similar && known.technique === technique && known.form === form)
        .filter(({ name }) => who.masteries.get(name)?.includes('Lab Mastery'))
        .map(({ name }) => term(`Lab Mastery: ${name}`, score(rules, who, masteryOf(name))))
        .sort((a, b) => b.value - a.value)
        .slice(0, 1)
    : []
