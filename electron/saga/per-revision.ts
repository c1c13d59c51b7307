import { sameData } from '#shared/same-data'
import type { Saga } from './saga'

/** Keeps a costly answer until the saga changes or another key is asked for. Nothing is kept in the middle of an action. */
export const perRevision = <Key, Value>(
  workOut: (saga: Saga, key: Key) => Value,
): ((saga: Saga, key: Key) => Value) => {
  const latest = new WeakMap<Saga, { revision: number; key: Key; value: Value }>()
  return (saga, key) => {
    if (saga.isChanging) return workOut(saga, key)
    const kept = latest.get(saga)
    if (kept?.revision === saga.revision && sameData(kept.key, key)) return kept.value
    const value = workOut(saga, key)
    latest.set(saga, { revision: saga.revision, key, value })
    return value
  }
}
