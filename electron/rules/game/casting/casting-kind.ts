import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { score } from '#rules/game/characters/scores'
import { withTicks } from '#rules/game/characters/ticks'
import { hasTaken } from '#rules/game/characters/traits'
import { tagsIn } from '#rules/game/magic/about'
import { artsOf } from '#rules/game/magic/arts'
import { mannerOf } from '#rules/game/magic/manner'
import { Refusal } from '#shared/refusal'
import { masteryOf } from '#shared/spell'
import { folded } from '#shared/words'
import { type Casting, type CastingForm, targetsOf } from './casting-form'
import { communionOf } from './communion'
import type { RollContext } from './guided'
import { remembered } from './remembered'
import { spellRoll } from './situations'

/** Settles what kind of casting it is, and drops the options that this kind lacks. */
export const castingOf = (input: CastingForm, context: RollContext, out: Outcome): Casting => {
  const who = characterIn(context.state, input.who)
  const method =
    input.method === 'formulaic' && hasTaken(context.rules, who, 'unstructured-caster')
      ? 'ritual'
      : input.method
  const spontaneous = method === 'fatiguing' || method === 'effortless'
  if (!spontaneous && !input.level) throw new Refusal('Give the level of the spell.')
  const tablet = input.tablet && !spontaneous
  if (input.copies && (spontaneous || tablet))
    throw new Refusal('Only a spell that the caster has mastered has further copies.')
  if (input.copies && targetsOf(input).length > 1 + input.copies)
    throw new Refusal('There are more targets than copies of the spell.')
  const known =
    spontaneous || tablet
      ? undefined
      : [...who.spells.values()]
          .filter(({ name }) => folded(name) === folded(input.spell ?? ''))
          .sort((a, b) => Number(b.level === input.level) - Number(a.level === input.level))[0]
  if (!spontaneous && !tablet && input.spell && !known)
    out.warn(who, `${who.name} does not know ${input.spell}.`)
  const mastery = known ? score(context.rules, who, masteryOf(known.name)) : 0
  const masteries = (known && who.masteries.get(known.name)) ?? []
  const marks = {
    spontaneous,
    ceremonial: input.ceremonial && method !== 'ritual' && !tablet,
    fast: input.fast && method !== 'ritual' && !tablet,
    calm: input.calm && !input.fast && method !== 'fatiguing' && !tablet,
    mastered: mastery > 0,
    rote: Boolean(input.rote) && method === 'formulaic' && !tablet,
  }
  const marked = Object.entries(marks).flatMap(([tag, applies]) => (applies ? tag : []))
  // A Ritual or a ceremony is always cast in full voice, by whoever has one.
  const manner = mannerOf(context.rules, who, method === 'ritual' || marks.ceremonial ? undefined : input)
  const die = dieFor(context.rules, { who, method, mastery, halved: input.halved, ...marks })
  const { partners, magi } = communionOf(context, input, who.id)
  const isMercurian = (one: Character): boolean => hasTaken(context.rules, one, 'mercurian-magic')
  const tags = [
    method,
    ...marked,
    manner.words,
    manner.gestures,
    ...(die ? [die] : []),
    ...(partners.filter(isMercurian).length < magi - 1 ? ['mixedCommunion'] : []),
    ...tagsIn(input.about),
  ]
  const { totals, situation } = spellRoll(who, tags, artsOf(input))
  return {
    mastery,
    masteries,
    ...input,
    ...remembered(context.state, out, who, known, input),
    ...marks,
    ...manner,
    who,
    method,
    tablet,
    halved: input.halved && method === 'effortless',
    lifeLinked: input.lifeLinked && method === 'fatiguing',
    lifeBoost: spontaneous ? undefined : input.lifeBoost,
    boosted: method === 'formulaic' || masteries.includes('Boosted Casting') ? input.boosted : undefined,
    similar: spontaneous ? input.similar : undefined,
    situation: withTicks(context, totals, situation, input.applies),
  }
}

export const dieFor = (
  rules: Ruleset,
  {
    who,
    method,
    calm,
    mastery,
    halved,
    rote,
  }: Pick<Casting, 'who' | 'method' | 'calm' | 'mastery' | 'halved' | 'rote'>,
): 'simple' | 'stress' | null => {
  if (rote) return null
  if (hasTaken(rules, who, 'unpredictable-magic')) return 'stress'
  if (method === 'effortless')
    return halved || (!calm && hasTaken(rules, who, 'weak-spontaneous-magic')) ? 'stress' : null
  return method === 'formulaic' && calm && !mastery ? 'simple' : 'stress'
}
