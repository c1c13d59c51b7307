import type { Ruleset } from '#rules/engine/ruleset'
import type { State } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import type { CovenantRecord } from '#shared/covenant-records'
import type { Total } from '#shared/total'
import { counted, folded } from '#shared/words'
import { SITUATION_POINTS } from './figures'

type Situation = CovenantRecord<'hooks'>

export const sizeOf = (
  kind: 'boons' | 'hooks',
  { name, size }: Situation,
  rules: Ruleset,
): 'major' | 'minor' => size ?? rules.catalogue.named(kind, name)?.size ?? 'minor'

/** Hooks pay for Boons. */
export const balanceOf = (state: State, rules: Ruleset): Total =>
  total('Points of Hooks left for Boons', [
    ...[...state.hooks.values()].map((hook) =>
      term(hook.name, SITUATION_POINTS[sizeOf('hooks', hook, rules)]),
    ),
    ...[...state.boons.values()].map((boon) =>
      term(boon.name, -SITUATION_POINTS[sizeOf('boons', boon, rules)]),
    ),
  ])

export const situationProblems = (state: State, rules: Ruleset): string[] => {
  const times = (kind: 'boons' | 'hooks', name: string): number =>
    [...state[kind].values()].filter((one) => folded(one.name) === folded(name)).length
  const { value } = balanceOf(state, rules)
  const problems = (['boons', 'hooks'] as const).flatMap((kind) =>
    [...state[kind].values()].flatMap(({ name }) => {
      const item = rules.catalogue.named(kind, name)
      return [
        ...(item?.requires && !times('hooks', item.requires)
          ? [`${item.name} needs the Hook ${item.requires}.`]
          : []),
        ...(item && !item.repeatable && times(kind, name) > 1
          ? [`${item.name} can be taken only once.`]
          : []),
      ]
    }),
  )
  return [
    ...(value < 0 ? [`The Boons cost ${counted(-value, 'point')} more than the Hooks give.`] : []),
    ...new Set(problems),
  ]
}
