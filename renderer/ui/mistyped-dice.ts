import { computed, type ComputedRef, type InjectionKey, provide, shallowReactive } from 'vue'

export const MISTYPED: InjectionKey<Set<string>> = Symbol('mistyped dice')

/** Whether a die within this component is in error, so that what hangs on it must not be shown. */
export const useMistypedDice = (): ComputedRef<boolean> => {
  const dice = shallowReactive(new Set<string>())
  provide(MISTYPED, dice)
  return computed(() => dice.size > 0)
}
