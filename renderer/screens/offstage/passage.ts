import { onUnmounted, type Ref, ref, type ShallowRef, shallowRef, watch } from 'vue'
import type { YearsPassed, YearsToPass } from '#shared/contract/off-stage'
import { call, messageOf } from '../../client'
import { useSaga } from '../../stores/saga'

interface Passage {
  /** What is being worked out, or has been. */
  asked: ShallowRef<YearsToPass | undefined>
  yearsDone: Ref<number>
  result: ShallowRef<YearsPassed | null>
  error: Ref<string | undefined>
  start: (years: number) => Promise<void>
  cancel: () => void
}

/** Asks for one year at a time, so that the window stays live and can stop between any two. */
export const usePassage = (): Passage => {
  const saga = useSaga()
  const asked = shallowRef<YearsToPass>()
  const yearsDone = ref(0)
  const result = shallowRef<YearsPassed | null>(null)
  const error = ref<string>()

  const cancel = (): void => {
    asked.value = undefined
    result.value = null
    yearsDone.value = 0
  }
  const start = async (years: number): Promise<void> => {
    cancel()
    error.value = undefined
    const mine = (asked.value = { years, seed: crypto.randomUUID() })
    try {
      while (!result.value) {
        const passage = await call('years.work', mine)
        if (asked.value !== mine) return
        yearsDone.value = passage.yearsDone
        result.value = passage.result
      }
    } catch (thrown) {
      if (asked.value !== mine) return
      cancel()
      error.value = messageOf(thrown)
    }
  }

  // A preview of a saga that has since changed would not be what is committed.
  watch(() => saga.status?.revision, cancel)
  onUnmounted(cancel)
  return { asked, yearsDone, result, error, start, cancel }
}
