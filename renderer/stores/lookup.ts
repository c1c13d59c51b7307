import { defineStore } from 'pinia'
import { ref } from 'vue'

/** What is being looked up in her rulebooks, while the side panel is open. */
export const useLookup = defineStore('lookup', () => ({ words: ref<string>() }))
