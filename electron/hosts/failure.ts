import type { Result } from '#shared/contract/index'

export const refused = (message: string): Result<never> => ({
  ok: false,
  error: { kind: 'refused', message },
})

/** The system's name for a failure, such as ENOENT. */
export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : ''

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
