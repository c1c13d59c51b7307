import type { Contract, Method, Parsed, Value } from '#shared/contract/index'
import type { Saga } from '../saga'
import type { Session } from '../session'

/** What a command answers, with the name that Undo will give it. */
export interface Done<T = null> {
  label: string
  value: T
}

export const done = (label: string): Done => ({ label, value: null })

export type Handler<M extends Method> = {
  command: (saga: Saga, args: Parsed<M>) => Done<Value<M>>
  query: (saga: Saga, args: Parsed<M>) => Value<M> | Promise<Value<M>>
  app: (session: Session, args: Parsed<M>) => Value<M> | Promise<Value<M>>
}[Contract[M]['role']]

/** The handlers for one part of the contract. */
export type Handlers<Part> = { [M in keyof Part & Method]: Handler<M> }
