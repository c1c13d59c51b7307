import { defineStore } from 'pinia'
import { ref } from 'vue'

const MILLISECONDS = { done: 4000, warning: 12_000, error: 20_000 }
const MOST = 4

interface Toast {
  id: number
  text: string
  kind: keyof typeof MILLISECONDS
}

/** Short notices in the corner of the window. */
export const useToasts = defineStore('toasts', () => {
  const toasts = ref<Toast[]>([])
  let shown = 0

  const dismiss = (id: number): void => {
    toasts.value = toasts.value.filter((toast) => toast.id !== id)
  }
  const show = (text: string, kind: Toast['kind'] = 'done'): void => {
    const id = ++shown
    toasts.value = [...toasts.value.filter((toast) => toast.text !== text), { id, text, kind }].slice(-MOST)
    setTimeout(() => dismiss(id), MILLISECONDS[kind])
  }
  return { toasts, show, dismiss }
})
