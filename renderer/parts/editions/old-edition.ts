import { computed, type ComputedRef } from 'vue'
import { useSaga } from '../../stores/saga'

/** Whether the saga has points for Virtues and Flaws, Twilight and Decrepitude: the 3rd and 4th editions do. */
export const useOldEdition = (): ComputedRef<boolean> => {
  const saga = useSaga()
  return computed(() => (saga.status?.edition ?? 5) !== 5)
}
