import { onUnmounted, type Ref, ref, type ShallowRef, shallowRef, watch } from 'vue'
import { type Ambition, Limits } from '#shared/goals'
import type { Planning } from '#shared/views/goals'
import { call, messageOf } from '../../client'
import { useSaga } from '../../stores/saga'

/** Someone's goals as she is putting them together, each with its title. */
export interface Draft extends Ambition {
  titles: string[]
}

export const blankDraft = (who: string): Draft => ({
  who,
  goals: [],
  titles: [],
  limits: Limits.parse({}),
  pins: [],
})

interface Search {
  /** The best so far. It stays in view while the next question is being worked on, and is then `stale`. */
  planning: ShallowRef<Planning | undefined>
  stale: Ref<boolean>
  running: Ref<boolean>
  error: Ref<string | undefined>
  go: () => Promise<void>
  cancel: () => void
}

/** Asks for a few steps at a time, so that the window stays live and can stop between any two. */
export const useSearch = (ambitions: () => Ambition[]): Search => {
  const saga = useSaga()
  const planning = shallowRef<Planning>()
  const [stale, running, error] = [ref(false), ref(false), ref<string>()]
  let turn = 0

  const cancel = (): void => {
    turn++
    running.value = false
  }
  const go = async (): Promise<void> => {
    const mine = ++turn
    const asked = { ambitions: ambitions() }
    error.value = undefined
    running.value = asked.ambitions.length > 0
    if (!running.value) planning.value = undefined
    try {
      while (running.value) {
        const answer = await call('goals.work', asked)
        if (mine !== turn) return
        stale.value &&= !answer.courses.length
        planning.value = stale.value ? { ...answer, courses: planning.value?.courses ?? [] } : answer
        running.value = !answer.finished
        // In a turn file the search shares the page's thread, and a click must get its turn.
        await new Promise((resolve) => setTimeout(resolve))
        if (mine !== turn) return
      }
    } catch (thrown) {
      if (mine !== turn) return
      cancel()
      planning.value = undefined
      error.value = messageOf(thrown)
    }
  }

  watch(
    () => JSON.stringify([ambitions(), saga.status?.revision]),
    () => {
      stale.value = true
      void go()
    },
    { immediate: true },
  )
  onUnmounted(cancel)
  return { planning, stale, running, error, go, cancel }
}
