import { isArt } from '#shared/arts'
import { isMastery } from '#shared/spell'
import { findAbility, isLivingLanguage } from '../catalogue/abilities'
import type { Random } from '../dice'
import type { Character } from '../state'
import { oneOf } from './chance'

/** The catalogue's hints, such as "one kind of animal", are not specialities. */
const HINT = /^(a|an|any|one|specific|particular)\b|\bparticular\b|\bkind\b/i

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
    const speciality = preferred[subject] ?? (typical.length ? oneOf(random, typical) : undefined)
    if (speciality) who.specialities.set(subject, speciality)
  }
}
