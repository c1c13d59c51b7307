import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { reckon, total } from '#rules/engine/total'
import { rolledAs } from '#rules/game/characters/rollable'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { ticksOn, withTicks } from '#rules/game/characters/ticks'
import { idOfTaken } from '#rules/game/characters/traits'
import type { Form } from '#shared/arts'
import type { Characteristic } from '#shared/character'
import type { Rollable } from '#shared/views/sheet-totals'
import { everydayRoll } from './situations'

/** The rolls of Characteristic and Ability that go with casting, before wounds, Fatigue and the die. */

interface Use {
  label: string
  characteristic: Characteristic
  ability: string
  specialities: readonly string[]
  /** The Virtues and Flaws that count only at times, of which this is one. */
  ticked?: readonly string[]
}

const scoreFor = (world: World, who: Character, use: Use): Rollable => {
  const { rules } = world
  const { totals, situation } = everydayRoll(who, 'stress', use.characteristic, use.ability)
  const applies = ticksOn(world, totals, situation)
    .filter(({ trait }) => use.ticked?.includes(idOfTaken(trait)))
    .map(({ value }) => value)
  const skill = scoreInUse(rules, who, use.ability, use.specialities)
  const base = total(use.label, [...characteristic(world, who, use.characteristic).terms, ...skill.terms])
  return rolledAs(
    reckon(rules, 'abilityRoll', base, withTicks(world, totals, situation, applies)),
    'ability',
    {
      who: who.id,
      characteristic: use.characteristic,
      ability: use.ability,
      speciality: skill.value !== scoreInUse(rules, who, use.ability).value,
      applies,
    },
  )
}

export const aimingScore = (world: World, who: Character, form?: Form): Rollable =>
  scoreFor(world, who, {
    label: 'Aiming',
    characteristic: 'per',
    ability: 'Finesse',
    specialities: ['aiming', 'targeting', ...(form ? [form] : [])],
    ticked: ['missing-eye', 'clumsy-magic'],
  })

export const fastCastingSpeed = (world: World, who: Character): Rollable =>
  scoreFor(world, who, {
    label: 'Fast casting speed',
    characteristic: 'qik',
    ability: 'Finesse',
    specialities: ['fast casting', 'casting speed', 'speed'],
    ticked: ['fast-caster'],
  })

export const concentrationScore = (world: World, who: Character): Rollable =>
  scoreFor(world, who, {
    label: 'Concentration',
    characteristic: 'sta',
    ability: 'Concentration',
    specialities: ['spells', 'spell concentration', 'casting'],
  })
