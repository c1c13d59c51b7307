import { defineStore } from 'pinia'
import { ref } from 'vue'

export const CONTENTS = '/guide/README.md'
export const SHORTCUTS = '/guide/keyboard.md'

/** The page of the manual that is open, if one is. */
export const useHelp = defineStore('help', () => ({ page: ref<string>() }))
