import { onUnmounted, type Ref, ref, type ShallowRef, shallowRef, watch } from 'vue'
import type { Answer, Question } from './pdf-worker'

interface Drawing {
  /** Those that are drawn so far. The pages of the last PDF stay until the next has its first. */
  pages: ShallowRef<Answer[]>
  /** Whether `pages` are those of the present PDF. */
  isCurrent: Ref<boolean>
  error: Ref<string | undefined>
}

const PIXELS_WIDE = 1200 * Math.min(devicePixelRatio, 1.5)

/** Draws a PDF's pages in turn, up to as many as are wanted. */
export const useDrawing = (pdf: () => string, wanted: Ref<number>): Drawing => {
  const worker = new Worker(new URL('./pdf-worker.ts', import.meta.url), { type: 'module' })
  const pages = shallowRef<Answer[]>([])
  const isCurrent = ref(false)
  const error = ref<string>()
  let sent: string | undefined
  let waiting = false

  const askNext = (): void => {
    const isNew = sent !== pdf()
    if (isNew) isCurrent.value = false
    const drawn = isNew ? 0 : pages.value.length
    if (waiting || (!isNew && drawn >= Math.min(wanted.value, pages.value[0]?.count ?? 0))) return
    waiting = true
    sent = pdf()
    const question: Question = { pdf: isNew ? sent : undefined, number: drawn + 1, width: PIXELS_WIDE }
    worker.postMessage(question)
  }
  worker.onmessage = ({ data }: MessageEvent<Answer | { action: string }>) => {
    // PDF.js announces itself to whoever started the worker.
    if ('action' in data) return
    waiting = false
    if (sent === pdf()) {
      pages.value = [...(isCurrent.value ? pages.value : []), data]
      isCurrent.value = true
      error.value = undefined
    }
    askNext()
  }
  worker.onerror = () => {
    waiting = false
    error.value = 'The pages could not be drawn here. Save the PDF to see them.'
  }

  watch([pdf, wanted], askNext, { immediate: true })
  onUnmounted(() => worker.terminate())
  return { pages, isCurrent, error }
}
