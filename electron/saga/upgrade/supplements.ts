import { isAccelerated } from '#rules/catalogue/abilities'
import type { Ruleset } from '#rules/engine/ruleset'
import {
  givenBy,
  type SituationKind,
  situationOf,
  type SituationRecord,
} from '#rules/game/covenant/situations'
import { figuresOf } from '#rules/game/laboratory/labs'
import { LabModifiers } from '#shared/catalogue'
import type { Lab } from '#shared/lab'
import type { Conversion } from './conversion'

const AS_PRINTED = 'As printed'

/**
 * Format 1 knew only the core book's laboratory Virtues and Flaws, so what any other gave was typed beside it, or made
 * up by an import. Such a laboratory keeps its figures.
 */
const withItsFigures = (lab: Lab, rules: Ruleset): Lab => {
  const isNew = ({ name }: Lab['traits'][number]): boolean =>
    (rules.catalogue.named('labTraits', name)?.book ?? 'core') !== 'core'
  const isTyped = lab.traits.some(
    (trait) => trait.name === AS_PRINTED || (isNew(trait) && (trait.modifiers ?? trait.points.length)),
  )
  if (!isTyped || !lab.traits.some(isNew)) return lab
  const unknown = lab.traits.map((trait) => (isNew(trait) ? { ...trait, name: AS_PRINTED } : trait))
  const was = figuresOf({ ...lab, traits: unknown }, rules)
  const traits = lab.traits.flatMap(({ modifiers, ...trait }) =>
    trait.name === AS_PRINTED ? [] : { ...trait, ...(modifiers && !isNew(trait) && { modifiers }) },
  )
  const is = figuresOf({ ...lab, traits }, rules)
  const short = LabModifiers.keyof()
    .options.map((score) => [score, was.scores[score].value - is.scores[score].value] as const)
    .filter(([, by]) => by)
  const points = [...new Set([...was.specializations.keys(), ...is.specializations.keys()])]
    .map((on) => ({
      on,
      points: (was.specializations.get(on)?.value ?? 0) - (is.specializations.get(on)?.value ?? 0),
    }))
    .filter((one) => one.points)
  const rest = { name: AS_PRINTED, points, modifiers: Object.fromEntries(short) }
  return { ...lab, traits: short.length || points.length ? [...traits, rest] : traits }
}

/** Besides those that change only the aura and the income, which `counted` sees to. */
const changesFigures = (kind: SituationKind, record: SituationRecord, rules: Ruleset): boolean => {
  const { aura, auraOf, mainIncome, addsIncome, reputation, buildPoints, ...standing } = situationOf(
    kind,
    '',
    record,
    rules,
  ).gives
  return givenBy(standing).length > 0
}

/** What the supplements' items now give was typed by hand in format 1, and is not to count twice. */
export const typedFiguresKept = (): Conversion => ({
  entry({ input, effects }, { rules }) {
    if (input.kind === 'boons' || input.kind === 'hooks') {
      input.counted = true
      if (input.record && changesFigures(input.kind, input.record, rules)) {
        input.record.uncounted = true
        for (const effect of effects)
          if (effect.op === 'register' && effect.put.list === input.kind && effect.put.value)
            Object.assign(effect.put.value, { uncounted: true })
      }
    }
    if (input.kind === 'lab' && input.lab) input.lab = withItsFigures(input.lab, rules)
    for (const effect of effects)
      // Format 1 priced every Ability alike, so this keeps the score.
      if (effect.op === 'xp' && isAccelerated(effect.subject)) effect.by /= rules.tables.abilityCost
      else if (effect.op === 'register' && effect.put.list === 'labs' && effect.put.value)
        effect.put.value = withItsFigures(effect.put.value, rules)
  },
})
