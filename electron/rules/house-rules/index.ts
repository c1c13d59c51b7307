import type { Edition } from '#shared/contract/session'
import type { Season } from '#shared/season'
import { EDITIONS } from '../editions/index'
import { RULE_FEATURES } from '../features'
import { type Ruleset, withVariant } from '../ruleset'
import { emptyState, type State } from '../state'
import type { HouseRule, When, Workings } from './house-rule'
import { ownKindOf } from './own/index'
import { HOUSE_RULES, noSuchRule, PACKS } from './packs'

type Settings = Record<string, unknown>
export type Switchable = Pick<HouseRule, 'title' | 'settings' | 'workings' | 'excludes' | 'notIn'>
export type InForce = Workings & { id: string; label: string }

const find = (id: string): Switchable | undefined => HOUSE_RULES.get(id) ?? ownKindOf(id)

/** A published rule, or the kind of one of the GM's own, whose settings are the rule itself. */
export const houseRuleNamed = (id: string): Switchable => {
  const rule = find(id)
  if (!rule) throw noSuchRule(id)
  return rule
}

export const titleOf = (id: string, settings: Settings = {}): string =>
  ownKindOf(id) && typeof settings.title === 'string' ? settings.title : houseRuleNamed(id).title

/** The full ids that these name. A pack's id stands for those of its rules that are `wanted`. */
export const ruleIds = (
  names: readonly string[],
  wanted = (rule: HouseRule): boolean => !rule.optional,
): string[] => [
  ...new Set(
    names.flatMap((typed) => {
      const name = typed.toLowerCase()
      const pack = PACKS.find(({ id }) => id === name)
      if (!pack && !find(name)) throw noSuchRule(typed)
      return pack ? pack.rules.filter(wanted).map((rule) => `${pack.id}.${rule.id}`) : [name]
    }),
  ),
]

/** The ruleset is made for every entry, and the settings change only by one. */
const PARSED = new WeakMap<Settings, Settings>()

export const working = (id: string, rule: Switchable, stored: Settings, when: When): InForce => {
  const settings = PARSED.get(stored) ?? rule.settings.parse(stored)
  PARSED.set(stored, settings)
  return { ...rule.workings(settings, when), id, label: titleOf(id, settings) }
}

export const inForce = (when: When): InForce[] =>
  [...when.state.rules].flatMap(([id, settings]) => {
    const rule = find(id)
    return rule ? [working(id, rule, settings, when)] : []
  })

/** The ruleset of a saga in a season: its edition and house rules, and the terms that its own state gives. */
export const rulesetAt = (edition: Edition, state: State, season: Season): Ruleset => {
  const rules = inForce({ state, season }).reduce(
    (so, workings) => withVariant(so, { ...workings, tag: 'house rule' }),
    EDITIONS[edition],
  )
  // `doing` has its place from the start, which makes a copy that fills it several times quicker.
  const all: Ruleset = { doing: undefined, ...rules }
  // A feature's terms are worked out later, by the whole of the rules.
  const own = RULE_FEATURES.flatMap(({ adjust }) =>
    adjust ? [{ label: '', adjust: adjust({ state, season, rules: all }) }] : [],
  )
  all.variants = [...own, ...rules.variants]
  return all
}

/** The same outside any saga. */
export const rulesetFor = (edition: Edition, switched: State['rules']): Ruleset =>
  rulesetAt(edition, { ...emptyState(new Map()), rules: switched }, 0)
