import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '#shared/character'
import { isArt } from '#shared/arts'
import { counted, listed, signed } from '#shared/words'
import { warpingShown } from '#rules/game/characters/roster'
import type { Ruleset } from '#rules/engine/ruleset'
import { decrepitude, score } from '#rules/game/characters/scores'
import { describeSpell } from '#rules/game/characters/spells'
import { type Character, count } from '#rules/engine/state'

const MOST_SPELLS_NAMED = 4

/** How someone differs after some years, in a few phrases. */
export const changesBetween = (rules: Ruleset, before: Character, after: Character): string[] => {
  const moved = (
    label: string,
    of: (who: Character) => number,
    written: (value: number) => string = String,
  ): string[] => (of(before) === of(after) ? [] : [`${label} ${written(of(before))} → ${written(of(after))}`])
  const spells = [...after.spells]
    .filter(([key]) => !before.spells.has(key))
    .map(([, spell]) => describeSpell(spell))
  const rest = spells.splice(MOST_SPELLS_NAMED)
  return [
    ...[...after.xp.keys()]
      .sort((a, b) => Number(isArt(b)) - Number(isArt(a)) || score(rules, after, b) - score(rules, after, a))
      .flatMap((subject) => moved(subject, (who) => score(rules, who, subject))),
    ...(spells.length
      ? [`Learns ${listed([...spells, ...(rest.length ? [counted(rest.length, 'other')] : [])])}`]
      : []),
    ...CHARACTERISTICS.flatMap((name) =>
      moved(CHARACTERISTIC_NAMES[name], (who) => count(who, name), signed),
    ),
    ...moved(rules.notation.ritual, ({ facts }) => facts.longevity ?? 0),
    ...moved('Decrepitude', decrepitude),
    ...moved(rules.notation.warping, (who) => warpingShown(rules, who)),
  ]
}
