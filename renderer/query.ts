import { QueryClient, useIsFetching, useQuery as useCached } from '@tanstack/vue-query'
import { until } from '@vueuse/core'
import { computed, nextTick, type Ref, ref, type ShallowRef, shallowRef, watch, watchEffect } from 'vue'
import { type Args, contract, type Method, type Value } from '#shared/contract/index'
import { call, callsThatMayWrite } from './client'
import { useSaga } from './stores/saga'

/** So long a query's answer is kept for a return to its screen. Folders and the like are asked for every time. */
const KEPT_MS = 5 * 60_000

/**
 * An answer is keyed by the saga's revision, so it never goes out of date. A draft changes without a new revision,
 * so a screen that opens takes no answer from before a call that may have written one.
 */
const cache = new QueryClient({
  defaultOptions: {
    queries: {
      // The host is on this machine, whether or not the machine is on a network.
      networkMode: 'always',
      staleTime: Infinity,
      retry: false,
      structuralSharing: false,
    },
  },
})

export interface Query<T> {
  /** The last answer. It stays while the next loads, so that the page does not flicker. */
  data: ShallowRef<T | undefined>
  error: Ref<string | undefined>
  loading: Readonly<Ref<boolean>>
  reload: () => Promise<void>
}

/** Keeps a handler's answer fresh as its arguments or the saga change. Null arguments ask nothing. */
export const useQuery = <M extends Method>(method: M, args: () => Args<M> | null): Query<Value<M>> => {
  const saga = useSaga()
  const isKept = contract[method].role === 'query'
  const asked = computed(() => JSON.stringify(args()))
  const enabled = computed(() => asked.value !== 'null')

  let answering: Promise<unknown> | undefined
  const ask = async (given: string, signal: AbortSignal): Promise<{ value: Value<M> }> => {
    // After the render, so that a screen which has gone asks nothing. And one question at a time, so
    // that quick typing leaves no queue of answers that nobody wants.
    await Promise.allSettled([nextTick(), answering])
    signal.throwIfAborted()
    const answer = call(method, JSON.parse(given))
    answering = answer
    return { value: await answer }
  }
  const query = useCached(() => {
    const given = asked.value
    return {
      queryKey: [method, given, saga.status?.path, saga.status?.revision, isKept && callsThatMayWrite()],
      queryFn: ({ signal }: { signal: AbortSignal }) => ask(given, signal),
      enabled: enabled.value,
      gcTime: isKept ? KEPT_MS : 0,
      shallow: true,
    }
  }, cache)

  const data = shallowRef<Value<M>>()
  const error = ref<string>()
  const loading = ref(enabled.value)
  // Even a shared answer arrives after the caller's setup, so that a `watch` of it always sees it come.
  const listening = ref(false)
  queueMicrotask(() => (listening.value = true))
  watchEffect(() => {
    if (!listening.value) return
    loading.value = query.isFetching.value
    if (enabled.value && query.isPending.value) return
    error.value = query.error.value?.message
    data.value = query.error.value ? undefined : query.data.value?.value
  })
  const reload = (): Promise<void> => query.refetch().then(() => nextTick())
  return { data, error, loading, reload }
}

const behind = shallowRef<Promise<void>>()

/** While the screen still shows the saga as it was, or another season: when it will have caught up. */
export const catchingUp = (): Promise<void> | undefined => behind.value

/** Keeps `catchingUp` true to the screen. The app calls it once. */
export const watchQueries = (): void => {
  const saga = useSaga()
  const fetching = useIsFetching({}, cache)
  const settle = async (): Promise<void> => {
    do {
      await until(fetching).toBe(0)
      // One answer may lead to another question.
      await new Promise((resolve) => setTimeout(resolve))
    } while (cache.isFetching())
    behind.value = undefined
  }
  watch([() => saga.status?.revision, () => saga.season], () => (behind.value ??= settle()))
}
