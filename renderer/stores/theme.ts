import { defineStore } from 'pinia'
import { computed, ref, watchEffect } from 'vue'

/** Light or dark: as the system has it, until she chooses the other. */
export const useTheme = defineStore('theme', () => {
  const media = matchMedia('(prefers-color-scheme: dark)')
  const systemDark = ref(media.matches)
  media.addEventListener('change', ({ matches }) => (systemDark.value = matches))

  const chosen = ref(localStorage.getItem('theme'))
  const dark = computed(() => (chosen.value ? chosen.value === 'dark' : systemDark.value))
  watchEffect(() => (document.documentElement.dataset.theme = dark.value ? 'dark' : 'light'), {
    flush: 'sync',
  })

  const toggle = (): void => {
    chosen.value = dark.value !== systemDark.value ? null : dark.value ? 'light' : 'dark'
    if (chosen.value) localStorage.setItem('theme', chosen.value)
    else localStorage.removeItem('theme')
  }
  return { dark, toggle }
})
