import { Refusal } from '#shared/refusal'
import type { State } from '#rules/engine/state'

/** Refuses an entry that belongs to a house rule which is not in force. */
export const requireRule = (state: State, id: string, title: string): void => {
  if (!state.rules.has(id))
    throw new Refusal(`That takes the house rule “${title}”. Switch it on under House rules first.`)
}
