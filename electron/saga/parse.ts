import type { z } from 'zod'
import { Refusal } from '#shared/refusal'
import { capitalised } from '#shared/words'

const fault = (issue: z.core.$ZodRawIssue): string | undefined => {
  const numeric = issue.origin === 'number' || issue.origin === 'int'
  if (issue.code === 'invalid_type')
    return issue.input === undefined
      ? 'is needed'
      : issue.expected === 'int'
        ? 'must be a whole number'
        : undefined
  if (issue.code === 'too_small' && numeric) return `must be ${issue.minimum} or more`
  if (issue.code === 'too_big')
    return numeric ? `must be ${issue.maximum} or less` : `is longer than ${issue.maximum}`
  return undefined
}

/** Validates at the edge. The first fault becomes a refusal that names its field in words. */
export const parsed = <Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> => {
  const result = schema.safeParse(value, { error: fault })
  if (result.success) return result.data
  const { path = [], message = '' } = result.error.issues[0] ?? {}
  const field = path.findLast((key) => typeof key === 'string') ?? 'input'
  const words = capitalised(field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))
  throw new Refusal(`${words}${/^(is|must|cannot) /.test(message) ? '' : ':'} ${message}.`)
}
