import { isArt } from '#shared/arts'
import { type Characteristic, CHARACTERISTICS, type Trait } from '#shared/character'
import type { Roller } from '#shared/contract/casting'
import { many, Name, text, whole } from '#shared/fields'
import { isMastery } from '#shared/spell'
import type { Term, Total } from '#shared/total'
import { alphabetical, counted } from '#shared/words'
import { APPLIES } from '#rules/catalogue/core/mechanics/casting'
import { findTrait } from '#rules/catalogue/traits'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { type Character, count } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { taken } from '#rules/game/characters/traits'

/** What the person who rolls brings to any roll. */

export const CONFIDENCE_BONUS = 3

export const MODIFIERS = {
  bonus: whole('Bonus or penalty', -200, 200).optional(),
  reason: text('Reason for it').optional(),
  confidence: whole('Confidence Points spent', 0, 20).optional(),
  applies: many(Name, 'Virtues and Flaws that apply').default([]),
}

export const has = (who: Character, trait: string): boolean => taken(who, trait).length > 0

/** Terms that change nothing are left out of a roll's account. */
export const counting = (terms: readonly Term[]): Term[] => terms.filter(({ value }) => value !== 0)

export const conditionOf = ({ rules }: World, who: Character): Total =>
  reckon(rules, 'condition', total('Wounds and fatigue', []), { who })

const circumstantial = ({ name }: Trait): boolean =>
  findTrait(name)?.entry.modifiers?.some(({ when }) => when?.all?.includes(APPLIES)) ?? false

/** The character with only those of her circumstantial Virtues and Flaws that apply, and one of each at most. */
export const inCircumstances = (
  who: Character,
  applies: readonly string[],
): { who: Character; tags: string[] } => {
  const isMajor = ({ name, size }: Trait): boolean => size === 'major' || /\bmajor\b/i.test(name)
  const ticked = [...who.traits.values()]
    .filter((trait) => circumstantial(trait) && applies.includes(trait.name))
    .sort((a, b) => Number(isMajor(a)) - Number(isMajor(b)))
  const best = new Map(ticked.map((trait) => [findTrait(trait.name)?.entry.name, trait]))
  const kept = [...best.values()]
  return {
    who: {
      ...who,
      traits: new Map([...who.traits].filter(([, trait]) => !circumstantial(trait) || kept.includes(trait))),
    },
    tags: [APPLIES, ...[...best].filter(([, trait]) => isMajor(trait)).map(([name]) => `major ${name}`)],
  }
}

export const spendConfidence = (out: Outcome, who: Character, points = 0): Term[] => {
  if (!points) return []
  const held = count(who, 'confidence')
  const most = who.facts.confidence ?? 0
  if (points > held) out.warn(who, `${who.name} has ${counted(held, 'Confidence Point')}.`)
  if (points > most) out.warn(who, `${who.name} may spend ${counted(most, 'Confidence Point')} on one roll.`)
  out.count(who, 'confidence', -points)
  out.line(who).details.push(`${counted(points, 'Confidence Point')} spent`)
  return [term('Confidence', CONFIDENCE_BONUS * points)]
}

export const botchName = (botches: number): string =>
  ['a botch', 'a double botch', 'a triple botch'][botches - 1] ?? `a botch of ${botches} zeros`

export const rollerOf = (world: World, who: Character): Roller => ({
  characteristics: Object.fromEntries(
    CHARACTERISTICS.map((name) => [name, characteristic(world, who, name).value]),
  ) as Record<Characteristic, number>,
  abilities: [...who.xp.keys()]
    .filter((name) => !isArt(name) && !isMastery(name))
    .sort(alphabetical)
    .map((name) => ({
      name,
      score: scoreInUse(world.rules, who, name).value,
      speciality: who.specialities.get(name),
    })),
  spells: [...who.spells.values()].sort((a, b) => alphabetical(a.name, b.name) || a.level - b.level),
  traits: [...who.traits.values()].map(({ name }) => findTrait(name)?.entry.name ?? name),
  circumstances: [...new Set([...who.traits.values()].filter(circumstantial).map(({ name }) => name))],
})
