import { z } from 'zod'
import { Refusal } from '#shared/refusal'
import { keyInWords } from '#shared/words'

const fault = (issue: z.core.$ZodRawIssue): string | undefined => {
  const numeric = issue.origin === 'number' || issue.origin === 'int'
  if (issue.input === undefined && ['invalid_type', 'invalid_value'].includes(issue.code))
    return 'cannot be empty'
  if (issue.code === 'invalid_type' && issue.expected === 'int') return 'must be a whole number'
  if (issue.code === 'invalid_type' && issue.expected === 'number') return 'must be a number'
  if (issue.code === 'too_small' && numeric) return `must be ${issue.minimum} or more`
  if (issue.code === 'too_small' && issue.minimum === 1) return 'cannot be empty'
  if (issue.code === 'too_big')
    return numeric ? `must be ${issue.maximum} or less` : `is longer than ${issue.maximum}: shorten it`
  return undefined
}

const partOf = (value: unknown, key: PropertyKey): unknown => Object(value)[key]

/** The member of a union that a value says it is. */
export const optionFor = (
  { def: { discriminator, options } }: z.ZodDiscriminatedUnion,
  value: unknown,
): unknown =>
  options.find(
    (one) =>
      one instanceof z.ZodObject && one.shape[discriminator].safeParse(partOf(value, discriminator)).success,
  )

/** The label that a form gives the field at a path. In a union, the value says which form it is. */
const labelAt = (schema: unknown, value: unknown, path: PropertyKey[]): string | undefined => {
  if (!(schema instanceof z.ZodType)) return undefined
  const [key, ...rest] = path
  const own = path.some((step) => typeof step === 'string') ? undefined : schema.meta()?.title
  if (own) return own
  if ('innerType' in schema.def) return labelAt(schema.def.innerType, value, path)
  if (key === undefined) return undefined
  if (schema instanceof z.ZodArray) return labelAt(schema.element, partOf(value, key), rest)
  if (schema instanceof z.ZodObject) return labelAt(partOf(schema.shape, key), partOf(value, key), rest)
  return schema instanceof z.ZodDiscriminatedUnion
    ? labelAt(optionFor(schema, value), value, path)
    : undefined
}

/** Validates at the edge. The first fault becomes a refusal that names its field as the form does. */
export const parsed = <Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> => {
  const result = schema.safeParse(value, { error: fault })
  if (result.success) return result.data
  const { path = [], message = '' } = result.error.issues[0] ?? {}
  const key = path.findLast((step) => typeof step === 'string') ?? 'input'
  const words = (path.length && labelAt(schema, value, path)) || keyInWords(key)
  throw new Refusal(`${words}${/^(is|must|cannot) /.test(message) ? '' : ':'} ${message}.`)
}
