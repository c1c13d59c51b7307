import { defineStore } from 'pinia'
import { type Component, shallowRef } from 'vue'

/** A dialog that can be opened from any screen, such as the story form. The shell shows it. */
export const useErrand = defineStore('errand', () => {
  const open = shallowRef<{ dialog: Component; props: object }>()
  const start = (dialog: Component, props: object = {}): void => void (open.value = { dialog, props })
  const close = (): void => (open.value = undefined)
  return { open, start, close }
})
