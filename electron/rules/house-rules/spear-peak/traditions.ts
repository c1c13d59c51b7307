import type { AbilityGroup, AbilityItem } from '#shared/catalogue'
import type { Characteristic } from '#shared/character'
import type { Term } from '#shared/total'
import type { World } from '#rules/engine/ruleset'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { type Character, xpIn } from '#rules/engine/state'

/** Mercurians and weather witches are known by their Abilities, so that a typed or imported sheet is one too. */

export const RITUAL_MAGIC = 'Ritual Magic'
export const FOLK_MAGIC = 'Folk Magic'
export const WEATHER_MAGIC = 'Weather Magic'
export const CHARMS = 'Craft Weather Charms'
export const ANIMAL_KEN = 'Animal Ken'
export const HERBALISM = 'Herbalism'

export const isMercurian = (who: Character): boolean => xpIn(who, RITUAL_MAGIC) > 0
export const isWitch = (who: Character): boolean => xpIn(who, WEATHER_MAGIC) > 0

export const abilityTerms = ({ rules }: Pick<World, 'rules'>, who: Character, ...names: string[]): Term[] =>
  names.flatMap((name) => scoreInUse(rules, who, name).terms)

/** A Characteristic and some Abilities. */
export const termsOf = (world: World, who: Character, first: Characteristic, ...names: string[]): Term[] => [
  ...characteristic(world, who, first).terms,
  ...abilityTerms(world, who, ...names),
]

/** An Ability that only a tradition's Virtue opens. */
export const traditionAbility = (name: string, group: AbilityGroup, line: string): AbilityItem => ({
  name,
  type: 'supernatural',
  group,
  untrained: false,
  specialities: [],
  line,
})
