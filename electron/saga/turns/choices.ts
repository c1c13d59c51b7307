import { DiceRoller } from '#rules/engine/dice'
import { resolve } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import { characterIn } from '#rules/engine/state'
import { OVERSPENT } from '#rules/game/study/learning'
import { Activity } from '#shared/activities'
import { type Field, fieldsOf } from '#shared/fields'
import { Refusal } from '#shared/refusal'
import { isData } from '#shared/same-data'
import { parsed } from '../parse'

/** Orders carry choices, and never outcomes. */

const withoutRulings = (value: unknown, fields: readonly Field[]): unknown => {
  if (Array.isArray(value)) return value.map((one) => withoutRulings(one, fields))
  if (!isData(value) || !fields.length) return value
  const kept = Object.entries(value).flatMap(([key, one]) => {
    const field = fields.find((own) => own.key === key)
    return field?.gm ? [] : [[key, withoutRulings(one, field?.fields ?? [])]]
  })
  return Object.fromEntries(kept)
}

/** The activity without the fields that state an outcome. */
export const choicesOnly = (activity: Activity): Activity => {
  const schema = Activity.options.find(({ shape }) => shape.kind.value === activity.kind)
  const bare = { ...activity, made: undefined, inPlaceOf: undefined }
  return JSON.parse(JSON.stringify(parsed(Activity, withoutRulings(bare, schema ? fieldsOf(schema) : []))))
}

const similarLevels = (value: unknown): number[] =>
  isData(value)
    ? Object.entries(value).flatMap(([key, one]) =>
        key === 'similar' ? Number(one ?? 0) : similarLevels(one),
      )
    : []

/**
 * Refuses what names someone or something that is not there. The GM may also give more points than there are, or
 * name a similar spell that no sheet has, but from a player either would be an outcome.
 */
export const checkChoices = (world: World, activity: Activity, who: string): void => {
  const { account } = resolve(activity, { ...world, id: 0, dice: new DiceRoller() })
  const overspent = account.warnings.find((warning) => warning.id === OVERSPENT && warning.who === who)
  if (overspent) throw new Refusal(overspent.text)
  if (activity.who !== who) return
  const { name, spells } = characterIn(world.state, who)
  const best = Math.max(0, ...[...spells.values()].map(({ level }) => level))
  const claimed = similarLevels(activity).find((level) => level > best)
  if (claimed) throw new Refusal(`${name} knows no spell of level ${claimed}, to count as a similar one.`)
}
