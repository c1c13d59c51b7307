import type { z } from 'zod'

/**
 * A handler's place in the contract. A `query` reads the open saga, a `command` changes it as one
 * step of Undo, and an `app` handler works on the session: its files, its drafts and Undo itself.
 */
export interface Spec<Role, Input extends z.ZodType, Output> {
  role: Role
  input: Input
  /** Carries the output's type only. */
  output?: Output
}

const spec =
  <Role extends string>(role: Role) =>
  <Output = null>() =>
  <Input extends z.ZodType>(input: Input): Spec<Role, Input, Output> => ({ role, input })

export const query = spec('query')
export const command = spec('command')
export const app = spec('app')

/** A file made for the GM to keep. */
export interface Download {
  name: string
  type: string
  base64: string
  /** The words that no font has, and that a PDF in it shows as question marks. She is told before it is saved. */
  unprintable?: string[]
}
