import type { Adjustment } from '#rules/engine/modifier'
import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { traitTerms } from '#rules/game/characters/traits'
import { artsOf, artTerms, covenantAura, type Working } from '#rules/game/magic/arts'
import { formatArts } from '#shared/arts'
import type { Term, Total } from '#shared/total'

export const MAGIC_THEORY = 'Magic Theory'

export interface LabTask extends Working {
  /** The level of the effect being made, by which original research counts it. */
  level?: number
  /** The kind of work, such as `inventing` or `labText`. */
  tags?: readonly string[]
  /** The Magic Theory specialities that help with it, besides its Arts. */
  specialities?: readonly string[]
  /** Bonuses of the task itself, such as a similar spell. */
  terms?: readonly Term[]
  adjustments?: readonly Adjustment[]
}

/** Ten days can be made up. Past twenty there is no lab work at all, which is null. */
export const absencePenalty = (days = 0): number | null =>
  days > 20 ? null : days > 10 ? 10 + 2 * (days - 10) : 0

const theory = (world: World, who: Character, task: LabTask): Term[] => [
  ...characteristic(world, who, 'int').terms,
  ...scoreInUse(world.rules, who, MAGIC_THEORY, [task.technique, task.form, ...(task.specialities ?? [])])
    .terms,
]

/** Intelligence and Magic Theory, with the assistant's own bonuses to such work. It can be negative. */
export const assistance = (world: World, helper: Character, task: LabTask): Total =>
  total(`${helper.name}’s help`, [
    ...theory(world, helper, task),
    ...traitTerms(world.rules, 'labTotal', { who: helper, subjects: artsOf(task), tags: task.tags }).flatMap(
      ({ label, add }) => (add ? [term(label, add)] : []),
    ),
  ])

export const labTotal = (world: World, who: Character, task: LabTask): Total => {
  const { withoutArts } = world.rules.variants.findLast((one) => one.withoutArts) ?? {}
  return reckon(
    world.rules,
    'labTotal',
    total(withoutArts?.labTotal ?? `${formatArts(task)} Lab Total`, [
      ...(withoutArts ? [] : artTerms(world.rules, who, task)),
      ...theory(world, who, task),
      ...covenantAura(world, { who, subjects: artsOf(task), tags: task.tags }),
      ...(task.terms ?? []),
    ]),
    { who, subjects: artsOf(task), tags: task.tags },
    task.adjustments,
  )
}
