import { APPLIES } from '#rules/catalogue/core/mechanics/casting'
import { idOf, type TraitEntry } from '#rules/catalogue/trait-entry'
import { sizeIn } from '#rules/catalogue/trait-reader'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset, World } from '#rules/engine/ruleset'
import { type Character, count } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { spellKey } from '#rules/game/characters/spells'
import { keyOfTrait, traitsWhere } from '#rules/game/characters/traits'
import { isArt } from '#shared/arts'
import { type Characteristic, CHARACTERISTICS, type Trait } from '#shared/character'
import type { Roller } from '#shared/contract/casting'
import { many, Name, text, whole } from '#shared/fields'
import { isMastery } from '#shared/spell'
import type { Term, Total } from '#shared/total'
import { alphabetical, counted } from '#shared/words'

/** What the person who rolls brings to any roll. */

export const CONFIDENCE_BONUS = 3

export const MODIFIERS = {
  bonus: whole('Bonus or penalty', -200, 200).optional(),
  reason: text('Reason for it').optional(),
  confidence: whole('Confidence Points spent', 0, 20).optional(),
  applies: many(Name, 'Virtues and Flaws that apply').default([]),
}

/** Terms that change nothing are left out of a roll's account. */
export const counting = (terms: readonly Term[]): Term[] => terms.filter(({ value }) => value !== 0)

export const conditionOf = ({ rules }: World, who: Character): Total =>
  reckon(rules, 'condition', total('Wounds and fatigue', []), { who })

const circumstantial = ({ modifiers }: TraitEntry): boolean =>
  modifiers?.some(({ when }) => when?.all?.includes(APPLIES)) ?? false

/** The character with only those of her circumstantial Virtues and Flaws that apply, and one of each at most. */
export const inCircumstances = (
  rules: Ruleset,
  who: Character,
  applies: readonly string[],
): { who: Character; tags: string[] } => {
  const isMajor = ({ name, size }: Trait): boolean => (size ?? sizeIn(name)) === 'major'
  const all = traitsWhere(rules, who, circumstantial)
  const keys = applies.map((name) => keyOfTrait(rules, who, name))
  const ticked = all
    .filter(({ key }) => keys.includes(key))
    .sort((a, b) => Number(isMajor(a)) - Number(isMajor(b)))
  const best = new Map(ticked.map((trait) => [trait.entry.like ?? idOf(trait.entry), trait]))
  const traits = new Map(who.traits)
  for (const { key } of all) if (![...best.values()].some((kept) => kept.key === key)) traits.delete(key)
  return {
    who: { ...who, traits },
    tags: [APPLIES, ...[...best].filter(([, trait]) => isMajor(trait)).map(([id]) => `major ${id}`)],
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
  spells: [...who.spells.values()]
    .map((spell) => ({ ...spell, attunedTo: who.spellAttunements.get(spellKey(spell)) }))
    .sort((a, b) => alphabetical(a.name, b.name) || a.level - b.level),
  traits: traitsWhere(world.rules, who, () => true).map(
    ({ entry }) => (world.rules.catalogue.traitWithId(entry.like ?? '') ?? entry).name,
  ),
  circumstances: [...new Set(traitsWhere(world.rules, who, circumstantial).map(({ name }) => name))],
})
