import type { Edition } from '#shared/contract/session'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import { EDITIONS } from '../editions/index'
import { RULE_FEATURES } from '../features'
import { type Ruleset, withVariant } from '../ruleset'
import type { State } from '../state'
import type { HouseRule, Pack, Workings } from './house-rule'
import { novaSemitae } from './nova-semitae/index'
import { malinbois } from './malinbois/index'
import { twilightMoves } from './twilight-moves/index'
import { spearPeak } from './spear-peak/index'
import { amurgsval } from './amurgsval/index'

const PACKS: readonly Pack[] = [novaSemitae, malinbois, twilightMoves, spearPeak, amurgsval]

/** Every rule, by its full id: `pack.rule`. */
export const HOUSE_RULES: ReadonlyMap<string, HouseRule & { pack: Pack }> = new Map(
  PACKS.flatMap((pack) => pack.rules.map((rule) => [`${pack.id}.${rule.id}`, { ...rule, pack }])),
)

export const houseRuleNamed = (id: string): HouseRule & { pack: Pack } => {
  const rule = HOUSE_RULES.get(id)
  if (!rule)
    throw new Refusal(
      `There is no house rule "${id}". The packs are: ${PACKS.map((pack) => pack.id).join(', ')}.`,
    )
  return rule
}

/** The full ids that these name. A pack's id stands for all its rules. */
export const ruleIds = (names: readonly string[]): string[] => [
  ...new Set(
    names.flatMap((typed) => {
      const name = typed.toLowerCase()
      const pack = PACKS.find(({ id }) => id === name)
      return pack
        ? pack.rules.map((rule) => `${pack.id}.${rule.id}`)
        : [`${houseRuleNamed(name).pack.id}.${houseRuleNamed(name).id}`]
    }),
  ),
]

export const inForce = (switched: State['rules']): (Workings & { id: string; label: string })[] =>
  [...switched].flatMap(([id, settings]) => {
    const rule = HOUSE_RULES.get(id)
    return rule ? [{ ...rule.workings(rule.settings.parse(settings)), id, label: rule.title }] : []
  })

/** The edition, as the house rules that are switched on change it. */
export const rulesetFor = (edition: Edition, switched: State['rules']): Ruleset =>
  inForce(switched).reduce(
    (rules, workings) => withVariant(rules, { ...workings, tag: 'house rule' }),
    EDITIONS[edition],
  )

/** The ruleset of a saga in a season: its edition and house rules, and the terms that its own state gives. */
export const rulesetAt = (edition: Edition, state: State, season: Season): Ruleset => {
  const rules = rulesetFor(edition, state.rules)
  const own = RULE_FEATURES.flatMap(({ adjust }) =>
    adjust ? [{ label: '', adjust: adjust({ state, season }) }] : [],
  )
  return { ...rules, variants: [...own, ...rules.variants] }
}
