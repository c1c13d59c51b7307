import { defineStore } from 'pinia'
import { type Component, shallowRef } from 'vue'

/** A dialog that can be opened from any screen, such as the story form. The shell shows it. */
export const useDialog = defineStore('dialog', () => {
  const open = shallowRef<{ component: Component; props: object }>()
  const show = (component: Component, props: object = {}): void => void (open.value = { component, props })
  const close = (): void => (open.value = undefined)
  return { open, show, close }
})
