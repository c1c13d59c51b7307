import { z } from 'zod'
import { textOf } from '#import/text'
import { HOUSE_RULES } from '#rules/assemble'
import type { State } from '#rules/engine/state'
import { ownKindOf } from '#rules/house-rules/own/index'
import { RULES_FILE_LIMITS } from '#shared/contract/workshop'
import { type Field, fieldsOf, Name } from '#shared/fields'
import { Refusal } from '#shared/refusal'
import { sameData } from '#shared/same-data'
import type { Season } from '#shared/season'
import { folded } from '#shared/words'
import { parsed } from '../parse'
import type { Saga } from '../saga'
import { switchRules } from './switch'

/** A saga's rules as a file for another. People, books and places go by name, since ids mean nothing there. */

const FORMAT = 'saga-keeper-rules'
const Settings = z.record(z.string(), z.unknown())
type Settings = z.infer<typeof Settings>
const RulesFile = z.object({
  version: z.literal(1, 'is newer than this app can read'),
  rules: z.array(z.object({ id: Name, settings: Settings.default({}) })).max(RULES_FILE_LIMITS.rules),
})

const namesFor = (state: State, field: Field): [id: string, name: string][] | undefined => {
  if (field.type === 'book') return [...state.books].map(([id, { title }]) => [id, title])
  const named =
    field.type === 'person' ? state.characters : field.from === 'places' ? state.places : undefined
  return named && [...named].map(([id, { name }]) => [id, name])
}

type Swap = (value: string, names: [id: string, name: string][]) => string

const swapped = (state: State, fields: readonly Field[], settings: Settings, swap: Swap): Settings =>
  Object.fromEntries(
    Object.entries(settings).map(([key, value]) => {
      const field = fields.find((one) => one.key === key)
      const names = field && namesFor(state, field)
      const one = (item: unknown): unknown =>
        field?.type === 'group'
          ? swapped(state, field.fields, parsed(Settings, item), swap)
          : names && typeof item === 'string'
            ? swap(item, names)
            : item
      return [key, Array.isArray(value) ? value.map(one) : one(value)]
    }),
  )

const fieldsFor = (id: string): Field[] => fieldsOf(HOUSE_RULES.named(id).settings)
const portable = (id: string): string => (ownKindOf(id) ? id.replace(/-\d+$/, '') : id)

export const rulesFileOf = (state: State): string => {
  const byName: Swap = (id, names) => names.find(([one]) => one === id)?.[1] ?? id
  const rules = [...state.rules].map(([id, settings]) => ({
    id: portable(id),
    settings: swapped(state, fieldsFor(id), settings, byName),
  }))
  return `${JSON.stringify({ format: FORMAT, version: 1, rules }, null, 2)}\n`
}

const read = (base64: string): z.infer<typeof RulesFile> => {
  const { megabytes } = RULES_FILE_LIMITS
  if (Buffer.byteLength(base64, 'base64') > megabytes * 2 ** 20)
    throw new Refusal(`A file of house rules may be up to ${megabytes} MB, and this is larger.`)
  const foreign = new Refusal(
    'That is not a file of house rules, or it is damaged. Choose one that “Save as a file” made.',
  )
  let json: unknown
  try {
    json = JSON.parse(textOf({ name: 'The file', base64 }))
  } catch {
    throw foreign
  }
  if (!z.object({ format: z.literal(FORMAT) }).safeParse(json).success) throw foreign
  return parsed(RulesFile, json)
}

export const adoptRulesFile = (
  saga: Saga,
  base64: string,
  at?: Season,
): { adopted: number; warnings: string[] } => {
  const result = { adopted: 0, warnings: [] as string[] }
  for (const { id, settings: written } of read(base64).rules) {
    const { state } = saga.at(at)
    const title = HOUSE_RULES.titleOf(id, written)
    const missing: string[] = []
    const byId: Swap = (name, names) => {
      const found = names.find(([, one]) => folded(one) === folded(name))
      if (!found) missing.push(name)
      return found?.[0] ?? name
    }
    try {
      const settings = parsed(HOUSE_RULES.named(id).settings, swapped(state, fieldsFor(id), written, byId))
      const unusable = HOUSE_RULES.named(id).notIn?.[saga.info.edition]
      const obstacle = missing.length ? `This saga has no “${missing[0]}”.` : unusable
      const [twin, inForce] =
        [...state.rules].find(
          ([other, held]) => portable(other) === portable(id) && HOUSE_RULES.titleOf(other, held) === title,
        ) ?? []
      if (obstacle) result.warnings.push(`${title} was left out. ${obstacle}`)
      else if (!sameData(inForce, settings)) {
        switchRules(saga, { on: [twin ?? portable(id)], off: [], settings, at })
        result.adopted++
      }
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`${title}: ${error.message} No rule was adopted.`) : error
    }
  }
  return result
}
