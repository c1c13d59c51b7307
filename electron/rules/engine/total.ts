import type { Term, Total } from '#shared/total'
import type { TotalName } from '#shared/total-names'
import { type Adjustment, holds, OWN_RULE, type RuledSituation, type Situation } from './modifier'
import type { Ruleset, Variant } from './ruleset'
import { tidy } from './state'

export const term = (label: string, value: number, tag?: Term['tag']): Term =>
  tag ? { label, value: tidy(value), tag } : { label, value: tidy(value) }

/** A total is computed from its terms, so the number and its explanation cannot disagree. */
export const total = (label: string, terms: readonly Term[]): Total => ({
  label,
  value: tidy(terms.reduce((sum, { value }) => sum + value, 0)),
  terms: [...terms],
})

/** Leaves out the terms that change nothing. */
export const nonZero = (terms: readonly Term[]): Term[] => terms.filter(({ value }) => value !== 0)

const ROUND = { up: Math.ceil, down: Math.floor, none: (value: number): number => value }

/** Each adjustment that changes the running value becomes one more term. */
export const adjusted = (base: Total, adjustments: readonly Adjustment[]): Total => {
  const terms = [...base.terms]
  if (!adjustments.length) return { label: base.label, value: base.value, terms }
  let value = base.value
  const move = (to: number, { id, label, tag }: Adjustment): void => {
    if (tidy(to) !== value)
      terms.push(id ? { id, ...term(label, to - value, tag) } : term(label, to - value, tag))
    value = tidy(to)
  }
  for (const one of adjustments)
    if (one.add !== undefined && one.notBelow === undefined) move(value + one.add, one)
  for (const one of adjustments)
    if (one.add !== undefined && one.notBelow !== undefined)
      move(Math.max(value + one.add, Math.min(value, one.notBelow)), one)
  for (const one of adjustments)
    if (one.times !== undefined) move(ROUND[one.round ?? 'down'](tidy(value * one.times)), one)
  for (const one of adjustments) if (one.becomes) move(one.becomes(value), one)
  for (const one of adjustments) if (one.min !== undefined) move(Math.max(value, one.min), one)
  for (const one of adjustments) if (one.max !== undefined) move(Math.min(value, one.max), one)
  return { label: base.label, value, terms }
}

/** A variant revises all that comes before it, and then adds its own. */
const under = (
  variant: Variant,
  name: TotalName,
  situation: RuledSituation,
  before: Adjustment[],
): Adjustment[] => {
  const { id, label, tag, modifiers, adjust, revise } = variant
  const worked = adjust?.[name]?.(situation) ?? []
  const own = modifiers
    ? [...modifiers.filter(({ total, when }) => total === name && holds(when, situation)), ...worked]
    : worked
  const revised = revise?.[name]
    ? before.map((change) => {
        const differs = revise[name]?.(change, situation)
        return differs ? { ...change, label: `${change.label} (${label})`, tag, ...differs } : change
      })
    : before
  return own.length ? [...revised, ...own.map((change) => ({ id, label, tag, ...change }))] : revised
}

const BEARING = new WeakMap<readonly Variant[], Map<TotalName, Variant[]>>()

/** Those that have anything to say of a total. A list of variants never changes, so this is worked out once for each. */
const variantsOn = (variants: readonly Variant[], name: TotalName): Variant[] => {
  const byTotal = BEARING.get(variants) ?? new Map<TotalName, Variant[]>()
  const known = byTotal.get(name)
  if (known) return known
  // A house rule revises the terms of the others, in whatever order they were adopted.
  const isLast = ({ tag, revise }: Variant): number => Number(tag === 'house rule' && !!revise?.[name])
  const bearing = variants
    .filter(
      ({ modifiers, adjust, revise }) =>
        modifiers?.some(({ total }) => total === name) || adjust?.[name] || revise?.[name],
    )
    .sort((a, b) => isLast(a) - isLast(b))
  BEARING.set(variants, byTotal.set(name, bearing))
  return bearing
}

/** What the character's Virtues and Flaws, the caller, and the edition and house rules do to a named total. */
export const adjustmentsTo = (
  rules: Ruleset,
  name: TotalName,
  { who, subjects, tags, figures }: Situation,
  own: readonly Adjustment[] = [],
): Adjustment[] => {
  const situation = { who, subjects, tags, figures, rules, doing: rules.doing }
  let adjustments = rules.procedures.innateTerms(rules, name, situation).concat(own)
  for (const variant of variantsOn(rules.variants, name))
    adjustments = under(variant, name, situation, adjustments)
  return adjustments
}

export const STAND_IN = '5th edition stand-in'

/** Why a total may not be its edition's own. */
export const doubtOf = (
  { borrowed, unconfirmed }: Ruleset,
  name: TotalName,
  { tags }: Situation,
): string | undefined =>
  tags?.includes(OWN_RULE)
    ? undefined
    : borrowed.includes(name)
      ? STAND_IN
      : unconfirmed.includes(name)
        ? 'unconfirmed'
        : undefined

/** Works out a named total: its base terms, and whatever applies to it. */
export const reckon = (
  rules: Ruleset,
  name: TotalName,
  base: Total,
  situation: Situation,
  own: readonly Adjustment[] = [],
): Total => {
  const result = adjusted(base, adjustmentsTo(rules, name, situation, own))
  const doubt = doubtOf(rules, name, situation)
  return doubt && !result.label.endsWith(`(${doubt})`)
    ? { ...result, label: `${result.label} (${doubt})` }
    : result
}

/** The GM's last word on a total. */
export const overridden = (base: Total, value: number | undefined): Total =>
  value === undefined
    ? base
    : total(base.label, [...base.terms, term(`Set to ${value}`, value - base.value, 'set by you')])

export const bonusOf = ({ bonus, reason }: { bonus?: number; reason?: string }): Adjustment[] =>
  bonus ? [{ label: reason || (bonus > 0 ? 'Bonus' : 'Penalty'), add: bonus, tag: 'set by you' }] : []
