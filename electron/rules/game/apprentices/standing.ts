import type { Ruleset, World } from '#rules/engine/ruleset'
import { type Character, xpIn } from '#rules/engine/state'
import { costOf, score } from '#rules/game/characters/scores'
import { describeSpell, knownSpell } from '#rules/game/characters/spells'
import { assistance } from '#rules/game/laboratory/lab-total'
import { TABLES } from '#rules/game/tables'
import type { Goal } from '#shared/apprenticeship'
import { ARTS, isArt } from '#shared/arts'
import { sumOf } from '#shared/collections'
import { isMastery } from '#shared/spell'
import type { Total } from '#shared/total'
import type { Standing } from '#shared/views/apprentices'
import { apprenticeshipOf } from './record'

/** Experience as the 5th edition counts it, so that one goal and one pace serve every edition. */
export const worth = (rules: Ruleset, subject: string, xp: number): number =>
  isArt(subject) ? xp : (xp * TABLES.abilityCost) / costOf(rules, subject)

const gainedIn = (who: Character, subject: string): number =>
  isMastery(subject) ? 0 : Math.max(0, xpIn(who, subject) - (apprenticeshipOf(who).before[subject] ?? 0))

export const spellLevelsOf = (who: Character): number => sumOf(who.spells.values(), ({ level }) => level)

export const standingOf = (rules: Ruleset, who: Character, goal: Goal): Standing => {
  const aims = new Map(goal.scores.map((one) => [rules.procedures.abilityFor(one.subject, who), one.score]))
  const grown = [...ARTS, ...who.xp.keys()].filter((subject) => gainedIn(who, subject) > 0)
  return {
    scores: [...new Set([...aims.keys(), ...grown])].map((subject) => ({
      subject,
      score: score(rules, who, subject),
      goal: aims.get(subject) ?? null,
    })),
    spells: [
      ...[...who.spells.values()].map((spell) => ({ name: describeSpell(spell), known: true })),
      ...goal.spells.filter((name) => !knownSpell(who, name)).map((name) => ({ name, known: false })),
    ],
    xp: Math.round(sumOf(who.xp.keys(), (subject) => worth(rules, subject, gainedIn(who, subject)))),
    spellLevels: spellLevelsOf(who),
  }
}

/** What an apprentice adds to a Lab Total in which no speciality or Virtue of hers has a part. */
export const helpOf = (world: World, who: Character): Total =>
  assistance(world, { ...who, specialities: new Map() }, { technique: 'Creo', form: 'Vim' })
