<!-- Whether all that she has entered is in the saga's file. -->
<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed } from 'vue'
import type { SagaStatus } from '#shared/contract/session'
import { saving } from '../saving'
import { useSaga } from '../stores/saga'

const { status } = defineProps<{ status: SagaStatus }>()
const saga = useSaga()
/** Most writes are done in a moment, and the word would flicker. */
const isSlow = refDebounced(
  computed(() => saving.waiting > 0),
  300,
)

const state = computed(() => {
  if (saga.fault) return { word: 'Not saved', why: saga.fault, bad: true }
  if (status.readOnly) return { word: 'Read-only', why: `${status.path} cannot be written to`, bad: true }
  if (saving.refused) return { word: 'Not saved', why: saving.refused, bad: true }
  if (isSlow.value && saving.waiting) return { word: 'Saving…', why: `To ${status.path}` }
  return { word: 'Saved', why: `Every action is saved at once, to ${status.path}` }
})
</script>

<template>
  <span class="nowrap" :class="state.bad ? 'bad' : 'muted'" :title="state.why" aria-live="polite">
    {{ state.word }}
  </span>
</template>

<style scoped>
.bad {
  font-weight: 600;
}
</style>
