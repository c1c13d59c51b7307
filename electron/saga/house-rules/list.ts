import { GAME, HOUSE_RULES } from '#rules/assemble'
import { Sandbox } from '#rules/game/sandbox'
import { ownKindOf } from '#rules/house-rules/own/index'
import { excludeEachOther } from '#rules/house-rules/rivals'
import { type Example, OWN, type RuleView } from '#shared/contract/workshop'
import { fieldsOf } from '#shared/fields'
import type { Season } from '#shared/season'
import type { Saga } from '../saga'

interface Story {
  history: RuleView['history']
  /** The last that it had. */
  settings?: Record<string, unknown>
}

export const historyOf = (saga: Saga | null): Map<string, Story> => {
  const stories = new Map<string, Story>()
  for (const { kind, season, effects } of saga?.journal.heads ?? [])
    for (const effect of kind === 'rule' ? effects : []) {
      if (effect.op !== 'register' || effect.put.list !== 'rules') continue
      const { key, value } = effect.put
      const { history = [], settings } = stories.get(key) ?? {}
      stories.set(key, { history: [...history, { season, on: value !== null }], settings: value ?? settings })
    }
  return stories
}

/** Every published rule, and every rule that the GM has ever made, as they stand in a season. */
export const rulesOf = (saga: Saga | null, at?: Season): RuleView[] => {
  const world = saga?.at(at) ?? new Sandbox(GAME).world
  const { state, rules } = world
  const stories = historyOf(saga)
  const known = [...new Set([...HOUSE_RULES.published.keys(), ...stories.keys()])].flatMap((id) => {
    const rule = HOUSE_RULES.published.get(id) ?? ownKindOf(id)
    const settings = rule?.settings.parse(state.rules.get(id) ?? stories.get(id)?.settings ?? {})
    return rule && settings
      ? [{ id, rule, settings, workings: HOUSE_RULES.working(id, settings, world) }]
      : []
  })
  return known.map(({ id, rule, settings, workings }): RuleView => {
    const published = HOUSE_RULES.published.get(id)
    const { id: pack = OWN, title = 'Your own', credit = 'Made for this saga.' } = published?.pack ?? {}
    return {
      id,
      title: workings.label,
      summary: 'says' in rule ? rule.says(settings, state) : rule.summary,
      ours: published?.ours ?? null,
      pack: { id: pack, title, credit },
      on: state.rules.has(id),
      optional: published?.optional ?? false,
      excludes: known
        .filter((other) => excludeEachOther(workings, other.workings))
        .map((other) => other.workings.label),
      unusable: published?.notIn?.[rules.edition] ?? null,
      fields: fieldsOf(rule.settings),
      settings,
      asks: published?.asks ?? null,
      needs: published?.needs ?? null,
      history: stories.get(id)?.history ?? [],
    }
  })
}

export const examplesOf = (saga: Saga, pack: string, at?: Season): Record<string, Example> => {
  const inForce = saga.at(at).state.rules
  return Object.fromEntries(
    [...HOUSE_RULES.published]
      .filter(([, rule]) => rule.pack.id === pack)
      .map(
        ([
          id,
          {
            example,
            pack: { edition },
          },
        ]) => {
          const [off, on] = [new Sandbox(GAME, { edition }), new Sandbox(GAME, { edition })]
          on.state.rules.set(id, inForce.get(id) ?? {})
          return [id, { of: example.of, off: example.shows(off, false), on: example.shows(on, true) }]
        },
      ),
  )
}
