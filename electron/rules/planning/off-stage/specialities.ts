import { isArt } from '#shared/arts'
import { isMastery, masteryOf } from '#shared/spell'
import { findAbility, isLivingLanguage } from '#rules/catalogue/abilities'
import type { Random } from '#rules/engine/dice'
import type { Ruleset } from '#rules/engine/ruleset'
import { score } from '#rules/game/characters/scores'
import { reachesBeyondTouch } from '#rules/game/characters/spells'
import type { Character } from '#rules/engine/state'
import { oneOf, shuffled } from './random'

/** The catalogue's hints, such as "one kind of animal", are not specialities. */
const HINT = /^(a|an|any|one|specific|particular)\b|\bparticular\b|\bkind\b/i

/** For the Abilities, or families of them, for which the catalogue has only hints. */
const PLAIN: Record<string, string> = {
  Craft: 'fine work',
  Entrancement: 'commands',
  Profession: 'speed',
  Shapeshifter: 'birds',
  Survival: 'forests',
  Teaching: 'apprentices',
}

/** Gives each Ability that has no speciality the one preferred for it, or else a typical one. */
export const specialise = (
  who: Character,
  random: Random,
  preferred: Record<string, string | undefined>,
): void => {
  for (const [subject, xp] of who.xp) {
    if (!xp || isArt(subject) || isMastery(subject) || who.specialities.has(subject)) continue
    const typical = isLivingLanguage(subject)
      ? ['local dialect', 'storytelling', 'haggling']
      : (findAbility(subject)?.specialities.filter((one) => !HINT.test(one)) ?? [])
    const speciality =
      preferred[subject] ?? (typical.length ? oneOf(random, typical) : PLAIN[subject.replace(/:.*/, '')])
    if (speciality) who.specialities.set(subject, speciality)
  }
}

const IN_A_FIGHT = ['Penetration', 'Fast Casting', 'Multiple Casting', 'Quiet Casting']
const AT_LEISURE = ['Still Casting', 'Quiet Casting', 'Fast Casting', 'Quick Casting']

/** Chooses a mastery ability for each point of mastery that has none. */
export const chooseMasteries = (rules: Ruleset, who: Character, random: Random): void => {
  for (const spell of who.spells.values()) {
    const had = who.masteries.get(spell.name) ?? []
    const due = score(rules, who, masteryOf(spell.name)) - had.length
    const options = spell.ritual ? ['Penetration'] : reachesBeyondTouch(spell) ? IN_A_FIGHT : AT_LEISURE
    const fresh = shuffled(
      random,
      options.filter((one) => !had.includes(one)),
    )
    if (due > 0) who.masteries.set(spell.name, [...had, ...fresh.slice(0, due)])
  }
}
