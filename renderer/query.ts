import { type Ref, ref, type ShallowRef, shallowRef, watch } from 'vue'
import type { Args, Method, Value } from '#shared/contract/index'
import { call, messageOf } from './client'
import { useSaga } from './stores/saga'

export interface Query<T> {
  /** The last answer. It stays while the next loads, so that the page does not flicker. */
  data: ShallowRef<T | undefined>
  error: Ref<string | undefined>
  loading: Ref<boolean>
  reload: () => Promise<void>
}

/** Keeps a handler's answer fresh as its arguments or the saga change. Null arguments ask nothing. */
export const useQuery = <M extends Method>(method: M, args: () => Args<M> | null): Query<Value<M>> => {
  const saga = useSaga()
  const data = shallowRef<Value<M>>()
  const error = ref<string>()
  const loading = ref(false)

  let asked = 0
  let answering: Promise<void> | undefined
  const reload = async (): Promise<void> => {
    const turn = ++asked
    const given = args()
    const settle = (value?: Value<M>, message?: string): void => {
      if (turn !== asked) return
      data.value = value
      error.value = message
      loading.value = false
    }
    if (!given) return settle()
    loading.value = true
    // One question at a time, so that quick typing leaves no queue of answers that nobody wants.
    if (answering) await answering
    if (turn !== asked) return
    answering = call(method, given)
      .then(settle, (thrown) => settle(undefined, messageOf(thrown)))
      .finally(() => (answering = undefined))
    await answering
  }

  // After the render, so that a screen which has gone with its saga asks nothing more.
  watch(() => JSON.stringify([args(), saga.status?.path, saga.status?.revision]), reload, { flush: 'post' })
  void reload()
  return { data, error, loading, reload }
}
