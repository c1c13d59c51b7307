import { defaultRangeExtractor, type Range, useVirtualizer } from '@tanstack/vue-virtual'
import { useEventListener, useResizeObserver } from '@vueuse/core'
import { computed, type ComputedRef, nextTick, type Ref, ref } from 'vue'

/** Up to so many lines are all drawn, and scroll with the page. */
const SHORT = 80
const PAGE = 12
const CONTROLS = 'a[href], button:enabled, input:enabled, select:enabled'

interface LongList<Line> {
  long: ComputedRef<boolean>
  /** The lines to draw, each after a `gap` of pixels that stands for those left out. `rest` follows the last. */
  drawn: ComputedRef<{ line: Line; place: number; gap: number }[]>
  rest: ComputedRef<number>
  overflows: Ref<boolean>
  measure: (row: unknown) => void
  walk: (event: KeyboardEvent) => Promise<void>
  follow: (event: FocusEvent) => void
  toTop: () => void
}

const rowOf = (target: EventTarget | null): HTMLTableRowElement | null =>
  target instanceof Element ? target.closest('tr[data-index]') : null

/** Draws only the lines of a table that are in view, and moves the focus among all of them. */
export const useLongList = <Line extends { id: string }>(
  lines: Readonly<Ref<Line[]>>,
  scroller: Readonly<Ref<HTMLElement | null>>,
): LongList<Line> => {
  const printing = ref(false)
  useEventListener(['beforeprint', 'afterprint'], ({ type }) => (printing.value = type === 'beforeprint'))
  const long = computed(() => lines.value.length > SHORT && !printing.value)

  /** This line stays drawn wherever she scrolls, so that the focus and any typing in it are kept. */
  const focused = ref(-1)
  const virtualizer = useVirtualizer(
    computed(() => {
      const [all, kept] = [lines.value, focused.value]
      return {
        enabled: long.value,
        count: all.length,
        getScrollElement: () => scroller.value,
        getItemKey: (place: number) => all[place]?.id ?? place,
        estimateSize: () => 36,
        initialRect: { width: 0, height: innerHeight },
        overscan: 10,
        rangeExtractor: (range: Range) =>
          [...new Set([...defaultRangeExtractor(range), ...(all[kept] ? [kept] : [])])].sort((a, b) => a - b),
      }
    }),
  )
  const items = computed(() => virtualizer.value.getVirtualItems())

  const overflows = ref(false)
  useResizeObserver(
    () => [scroller.value, scroller.value?.querySelector('table')],
    () => {
      const box = scroller.value
      overflows.value = !!box && (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
    },
  )
  // Columns would otherwise change their widths as rows come and go.
  useEventListener(scroller, 'scroll', () => {
    const headings = [...(scroller.value?.querySelectorAll<HTMLElement>('[scope="col"]') ?? [])]
    if (!long.value || headings.every(({ style }) => style.width)) return
    const widths = headings.map(({ offsetWidth }) => offsetWidth)
    headings.forEach(({ style }, column) => (style.width ||= `${widths[column]}px`))
  })

  const walk = async (event: KeyboardEvent): Promise<void> => {
    const { target, key } = event
    // A field keeps the keys that it has a use for.
    if (!(target instanceof Element) || target.matches('select, textarea, [type="radio"], [type="number"]'))
      return
    if (target.matches('input:not([type="checkbox"])') && (key === 'Home' || key === 'End')) return
    const all = lines.value.length
    const by = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE, PageUp: -PAGE, End: all, Home: -all }[key]
    if (!by) return
    event.preventDefault()
    const place = Math.max(0, Math.min(Number(rowOf(target)?.dataset.index ?? -1) + by, all - 1))
    const column = target.closest<HTMLTableCellElement>('td, th')?.cellIndex ?? -1
    focused.value = place
    await nextTick()
    const row = scroller.value?.querySelector<HTMLTableRowElement>(`tr[data-index="${place}"]`)
    const control = row?.cells[column]?.querySelector<HTMLElement>(CONTROLS)
    // In a menu or among radio buttons, the next arrow would change the value.
    const next = control && !control.matches('select, [type="radio"]') ? control : row
    next?.focus({ preventScroll: true })
    row?.scrollIntoView({ block: 'nearest' })
    // Rows that were not drawn have only guessed heights, which settle as they come into view.
    if (long.value && Math.abs(by) > 1) virtualizer.value.scrollToIndex(place, { align: 'center' })
  }

  return {
    long,
    overflows,
    walk,
    drawn: computed(() =>
      long.value
        ? items.value.flatMap(({ index, start }, at, all) => {
            const line = lines.value[index]
            return line ? { line, place: index, gap: start - (all[at - 1]?.end ?? 0) } : []
          })
        : lines.value.map((line, place) => ({ line, place, gap: 0 })),
    ),
    rest: computed(() =>
      long.value ? virtualizer.value.getTotalSize() - (items.value.at(-1)?.end ?? 0) : 0,
    ),
    measure: (row) => {
      // A row has no height until it is in the page.
      if (long.value)
        void nextTick(() =>
          virtualizer.value.measureElement(row instanceof Element && row.isConnected ? row : null),
        )
    },
    follow: ({ target }) => (focused.value = Number(rowOf(target)?.dataset.index ?? -1)),
    toTop: () => scroller.value?.scrollTo({ top: 0 }),
  }
}
