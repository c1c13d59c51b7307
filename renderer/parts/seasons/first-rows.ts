import { useElementVisibility, useEventListener } from '@vueuse/core'
import { computed, type ComputedRef, type Ref, ref, watchEffect } from 'vue'

export const ROW_HEIGHT = 53
/** Up to so many people are always drawn. */
const FEW = 40

/**
 * A large covenant's grid is slow to draw, so at first only the rows that fill the window are. The others follow for good
 * once the cursor nears them, `rest`, which stands in their place, comes into view, or the page is printed.
 */
export const useFirstRows = <Row>(
  rows: Readonly<Ref<Row[]>>,
  cursor: () => number,
  rest: Readonly<Ref<HTMLElement | null>>,
): { drawn: ComputedRef<Row[]>; waiting: ComputedRef<number> } => {
  const first = Math.ceil(innerHeight / ROW_HEIGHT)
  const isRestInView = useElementVisibility(rest)
  const isWhole = ref(false)
  useEventListener('beforeprint', () => (isWhole.value = true))
  watchEffect(() => {
    if (isRestInView.value || cursor() >= first - 1) isWhole.value = true
  })
  const drawn = computed(() =>
    isWhole.value || rows.value.length <= FEW ? rows.value : rows.value.slice(0, first),
  )
  return { drawn, waiting: computed(() => rows.value.length - drawn.value.length) }
}
