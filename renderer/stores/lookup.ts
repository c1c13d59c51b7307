import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Question } from '#shared/contract/shelf'

/** What is being looked up in her rulebooks, while the side panel is open. */
export const useLookup = defineStore('lookup', () => ({ question: shallowRef<Question>() }))
