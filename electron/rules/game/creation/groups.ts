import { findAbility } from '#rules/catalogue/abilities'
import type { World } from '#rules/engine/ruleset'
import { isArt } from '#shared/arts'
import { ABILITY_TYPE_NAMES, type AbilityItem } from '#shared/catalogue'
import { isMastery } from '#shared/spell'
import { folded } from '#shared/words'

export const HERMETIC_ARTS = 'Hermetic Arts'
export const MASTERY = 'Spell mastery'
export const typeGroup = (type: AbilityItem['type']): string => `${ABILITY_TYPE_NAMES[type]} Abilities`

/** Whether a subject is in any of these groups: itself, its family such as "(Area) Lore", or its type. */
export type InGroup = (subject: string, groups: readonly string[]) => boolean

/** An Ability that the catalogue does not know is General. */
export const grouping = ({ rules }: World): InGroup => {
  const items = new Map(rules.catalogue.all('abilities').map((item) => [folded(item.name), item]))
  const groupsOf = (subject: string): string[] => {
    if (isArt(subject)) return [subject, HERMETIC_ARTS]
    if (isMastery(subject)) return [subject, MASTERY]
    const item = items.get(folded(subject)) ?? findAbility(subject)
    return [subject, item?.name ?? subject, typeGroup(item?.type ?? 'general')]
  }
  const known = new Map<string, string[]>()
  return (subject, groups) => {
    const own = known.get(subject) ?? groupsOf(subject)
    known.set(subject, own)
    return groups.some((group) => own.includes(group))
  }
}
