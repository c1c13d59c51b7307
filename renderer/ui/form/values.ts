import type { Field } from '#shared/fields'

export type Values = Record<string, unknown>

/** Draws the fields of an object within a form. */
export type GroupSlot = (group: {
  values: Values
  optional: boolean
  set: (values: Values) => void
}) => unknown

export const asValues = (value: unknown): Values => (value && typeof value === 'object' ? { ...value } : {})
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

const isBlank = (value: unknown): boolean => {
  if (typeof value === 'string') return !value.trim()
  if (value && typeof value === 'object') return Object.values(value).every(isBlank)
  return value === undefined || value === null || value === false
}

/** Whether a field holds something other than what it starts with. */
export const isSet = (field: Field, value: unknown): boolean =>
  !isBlank(value) && JSON.stringify(value) !== JSON.stringify(field.initial)

const fillsRow = ({ list, type, required }: Field): boolean =>
  list || ['group', 'boolean', 'prose'].includes(type) || (type === 'text' && required)

/** Whether a field takes a whole row. So does a text or a title that would be left alone in one. */
export const isWide = (fields: readonly Field[], place: number): boolean => {
  const [field, next] = fields.slice(place)
  if (!field || fillsRow(field)) return true
  const narrowBefore = place - 1 - fields.slice(0, place).findLastIndex(fillsRow)
  return ['text', 'book'].includes(field.type) && narrowBefore % 2 === 0 && (!next || fillsRow(next))
}

const tidiedItem = (field: Field, value: unknown): unknown =>
  field.type === 'group' ? tidied(field.fields, asValues(value)) : value

const tidiedValue = (field: Field, value: unknown): unknown => {
  if (field.list) {
    const items = asList(value).filter((item) => !isBlank(item))
    return items.length || field.required || field.initial
      ? items.map((item) => tidiedItem(field, item))
      : undefined
  }
  if (field.type === 'boolean' && (field.required || typeof field.initial === 'boolean'))
    return Boolean(value)
  return isBlank(value) ? undefined : tidiedItem(field, value)
}

/** A form's values as a handler takes them: blanks left out, and keys that are not drawn kept. */
export const tidied = (fields: readonly Field[], values: Values): Values => {
  const drawn = fields.map((field) => [field.key, tidiedValue(field, values[field.key] ?? field.initial)])
  return Object.fromEntries(
    Object.entries({ ...values, ...Object.fromEntries(drawn) }).filter(([, value]) => value !== undefined),
  )
}

/** The label of the innermost field on a schema issue's path. */
export const labelAt = (fields: readonly Field[], path: readonly PropertyKey[]): string | undefined => {
  const [key, ...rest] = path.filter((step) => typeof step === 'string')
  const field = fields.find((one) => one.key === key)
  return field && (labelAt(field.fields, rest) ?? field.label)
}
