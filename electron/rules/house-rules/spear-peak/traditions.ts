import type { AbilityGroup, AbilityItem } from '#shared/catalogue'
import type { Characteristic } from '#shared/character'
import type { Term } from '#shared/total'
import type { Moment } from '../../ruleset'
import { characteristic, scoreInUse } from '../../scores'
import { type Character, xpIn } from '../../state'

/** Mercurians and weather witches are known by their Abilities, so that a typed or imported sheet is one too. */

export const RITUAL_MAGIC = 'Ritual Magic'
export const FOLK_MAGIC = 'Folk Magic'
export const WEATHER_MAGIC = 'Weather Magic'
export const CHARMS = 'Craft Weather Charms'
export const ANIMAL_KEN = 'Animal Ken'
export const HERBALISM = 'Herbalism'

export const isMercurian = (who: Character): boolean => xpIn(who, RITUAL_MAGIC) > 0
export const isWitch = (who: Character): boolean => xpIn(who, WEATHER_MAGIC) > 0

export const abilityTerms = ({ rules }: Pick<Moment, 'rules'>, who: Character, ...names: string[]): Term[] =>
  names.flatMap((name) => scoreInUse(rules, who, name).terms)

/** A Characteristic and some Abilities. */
export const termsOf = (
  moment: Moment,
  who: Character,
  first: Characteristic,
  ...names: string[]
): Term[] => [...characteristic(moment, who, first).terms, ...abilityTerms(moment, who, ...names)]

/** An Ability that only a tradition's Virtue opens. */
export const mystery = (name: string, group: AbilityGroup, line: string): AbilityItem => ({
  name,
  type: 'supernatural',
  group,
  untrained: false,
  specialities: [],
  line,
})
