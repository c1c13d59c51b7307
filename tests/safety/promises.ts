import { z } from 'zod'

/** A JSON Schema. */
type Schema = Record<string, never>

const WORDS = new Set(['type', 'const', 'enum', 'required', 'pattern', 'format', '$ref'])
const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems']
const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems']
const PARTS = ['items', 'additionalProperties', 'propertyNames']
const LISTS = ['anyOf', 'oneOf', 'allOf', 'prefixItems']

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]))

/** Without titles, hints and defaults, which promise nothing about what is taken. */
const bare = (schema) =>
  typeof schema !== 'object'
    ? schema
    : Object.fromEntries(
        Object.entries(schema).flatMap(([key, value]) => {
          if (key === 'properties' || key === '$defs') return [[key, mapValues(value, bare)]]
          if (PARTS.includes(key)) return [[key, bare(value)]]
          if (LISTS.includes(key)) return [[key, value.map(bare)]]
          return WORDS.has(key) || FLOORS.includes(key) || CEILINGS.includes(key) ? [[key, value]] : []
        }),
      )

/** What each handler takes, as one schema with a property for each. */
export const argumentsOf = (contract: Record<string, { input: z.ZodType }>): Schema =>
  bare(
    z.toJSONSchema(z.object(mapValues(contract, ({ input }) => input.optional())), {
      io: 'input',
      reused: 'ref',
      unrepresentable: 'any',
    }),
  )

const resolved = (schema, root) => {
  if (typeof schema !== 'object') return schema === false ? { enum: [] } : {}
  const { $ref, allOf = [], ...own } = schema
  const bases = $ref ? [root.$defs[$ref.split('/').at(-1)], ...allOf] : allOf
  return Object.assign({}, ...bases.map((base) => resolved(base, root)), own)
}

/** The plain alternatives that a schema allows. */
const optionsOf = (schema, root) => {
  const { anyOf, oneOf, enum: values, ...rest } = resolved(schema, root)
  if (anyOf ?? oneOf) return (anyOf ?? oneOf).flatMap((option) => optionsOf(option, root))
  if (Array.isArray(rest.type)) return rest.type.map((type) => ({ ...rest, type }))
  return values ? values.map((value) => ({ ...rest, const: value })) : [rest]
}

const isMet = (
  value,
  { type, pattern, minimum = -Infinity, maximum = Infinity, minLength = 0, maxLength = Infinity },
) =>
  typeof value === 'number'
    ? [undefined, 'number', 'integer'].includes(type) && value >= minimum && value <= maximum
    : [undefined, typeof value].includes(type) &&
      (typeof value !== 'string' ||
        (value.length >= minLength && value.length <= maxLength && new RegExp(pattern ?? '').test(value)))

/** Each way in which a call that `pinned` took would be refused by `present`. Additions are none. */
export const narrowings = (pinned: Schema, present: Schema): string[] => {
  const ofOne = (was, now, at: string): string[] => {
    if ('const' in was)
      return ('const' in now ? now.const === was.const : isMet(was.const, now))
        ? []
        : [`${at} no longer takes ${was.const}`]
    if (
      'const' in now ||
      (now.type && now.type !== was.type && !(was.type === 'integer' && now.type === 'number'))
    )
      return [`${at} no longer takes any ${was.type ?? 'value'}`]
    const isTighter = (key) =>
      key in now &&
      !(FLOORS.includes(key)
        ? now[key] <= was[key]
        : CEILINGS.includes(key)
          ? now[key] >= was[key]
          : now[key] === was[key])
    return [
      ...[...FLOORS, ...CEILINGS, 'pattern', 'format']
        .filter(isTighter)
        .map((key) => `${at} has a tighter ${key}`),
      ...(now.required ?? [])
        .filter((key) => !was.required?.includes(key))
        .map((key) => `${at}/${key} is newly required`),
      ...Object.entries(was.properties ?? {}).flatMap(([key, property]) =>
        now.properties?.[key] ? of(property, now.properties[key], `${at}/${key}`) : `${at}/${key} is gone`,
      ),
      ...PARTS.flatMap((key) => (key in now ? of(was[key], now[key], `${at}/*`) : [])),
      ...(now.prefixItems ?? []).flatMap((item, place) =>
        of(was.prefixItems?.[place], item, `${at}/${place}`),
      ),
    ]
  }
  const kindOf = (option, root) =>
    JSON.stringify(option.properties?.kind && resolved(option.properties.kind, root).const)
  const of = (was, now, at: string): string[] => {
    const offered = optionsOf(now, present)
    return optionsOf(was, pinned).flatMap((option) => {
      const kin = offered.filter((one) => kindOf(one, present) === kindOf(option, pinned))
      const faults = (kin.length ? kin : offered).map((one) => ofOne(option, one, at))
      return faults.sort((a, b) => a.length - b.length)[0] ?? [`${at} takes nothing`]
    })
  }
  return [...new Set(of(pinned, present, ''))]
}
