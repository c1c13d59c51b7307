import type { Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { spellKey } from '#rules/game/characters/spells'
import { magnitude } from '#rules/game/magic/arts'
import { type Likeness, LIKENESSES, type SimilarSpell, type SpellDraft } from '#shared/contract/laboratory'
import type { Spell } from '#shared/spell'
import { alphabetical } from '#shared/words'
import { guidelinesFor, sameArts } from './design'
import { PARAMETER_KINDS, ratingOf } from './parameters'

/**
 * Similar Spells, in the core book's Laboratory chapter: the same effect at any Range, Duration and Target, or a
 * closely related one at the same three. Only the first can be told from figures, so the rest are the troupe's call.
 */

const likenessOf = (rules: Ruleset, draft: SpellDraft, known: Spell): Likeness => {
  const item = rules.catalogue.spell(known)
  const { guideline, base = item?.base } = known.design ?? {}
  if (guideline && guideline === draft.design?.guideline) return 'guideline'
  if (base !== undefined && base === draft.design?.base) {
    const isOnlyOne = guidelinesFor(rules, draft).filter(({ level }) => level === base).length === 1
    return isOnlyOne && !guideline ? 'guideline' : 'base'
  }
  const alike = PARAMETER_KINDS.every((kind) => {
    const own = ratingOf(rules, kind, known[kind] ?? item?.[kind])?.name
    return own !== undefined && own === ratingOf(rules, kind, draft[kind])?.name
  })
  return alike ? 'parameters' : 'arts'
}

const ORDER = Object.keys(LIKENESSES)

/** What these people know in a design's Arts, the nearest first. `rulings` says, by key, which count and which do not. */
export const similarSpells = (
  rules: Ruleset,
  people: readonly Character[],
  draft: SpellDraft,
  rulings: Readonly<Record<string, boolean>>,
): SimilarSpell[] => {
  const found = new Map<string, SimilarSpell>()
  for (const who of people)
    for (const known of [...who.spells.values()].filter((spell) => sameArts(spell, draft))) {
      const key = spellKey(known)
      const likeness = likenessOf(rules, draft, known)
      const { name, level } = known
      const counts = rulings[key] ?? likeness === 'guideline'
      const one = found.get(key) ?? {
        key,
        name,
        level,
        bonus: magnitude(level),
        likeness,
        counts,
        knownBy: [],
      }
      one.knownBy.push({ id: who.id, name: who.name })
      found.set(key, one)
    }
  return [...found.values()].sort(
    (a, b) =>
      ORDER.indexOf(a.likeness) - ORDER.indexOf(b.likeness) ||
      b.level - a.level ||
      alphabetical(a.name, b.name),
  )
}

/** Only the highest of those that count gives its bonus. */
export const highestSimilar = (similar: readonly SimilarSpell[], who: Character): number | undefined =>
  Math.max(
    0,
    ...similar
      .filter(({ counts, knownBy }) => counts && knownBy.some(({ id }) => id === who.id))
      .map(({ level }) => level),
  ) || undefined
