import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { score } from '#rules/game/characters/scores'
import { artsOf, castingScore, covenantAura } from '#rules/game/magic/arts'
import { masteryOf, type Spell } from '#shared/spell'
import type { Total } from '#shared/total'
import { penetrationTerms } from './penetration'

/** The Penetration Total of a spell that is cast at the covenant, with this die and no Arcane Connection. */
export const usualPenetration = (world: World, who: Character, spell: Spell, die: number): Total => {
  const { rules } = world
  const situation = { who, subjects: artsOf(spell), tags: [spell.ritual ? 'ritual' : 'formulaic'] }
  const mastery = score(rules, who, masteryOf(spell.name))
  const masteries = who.masteries.get(spell.name) ?? []
  const skill = total('Penetration score', penetrationTerms(world, { ...spell, who, mastery, masteries }))
  return reckon(
    rules,
    'penetration',
    total('Penetration Total', [
      ...castingScore(world, who, spell).terms,
      ...covenantAura(world, situation),
      term('Die', die),
      term('Level', -spell.level),
      ...reckon(rules, 'penetrationScore', skill, situation).terms,
    ]),
    situation,
  )
}
