import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { useSaga } from '../../stores/saga'
import type { Draft } from './search'

/** The goals on the screen, which are still there after a look at a sheet or the library. */
export const useGoalDrafts = defineStore('goal-drafts', () => {
  const saga = useSaga()
  const drafts = shallowRef<Draft[]>([])
  watch(
    () => saga.status?.path,
    () => (drafts.value = []),
  )
  return { drafts }
})
