<!-- How sure the reading is, and a walk through every doubt. It stays in view as the preview scrolls. -->
<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core'
import { computed, ref } from 'vue'
import type { Remark, SourceReview } from '#shared/contract/imports'
import { doubtsOf, needsHer, verdictsOf } from './card'
import { placeOf } from './inputs'

const { sources } = defineProps<{ sources: SourceReview[] }>()
const emit = defineEmits<{ point: [source: number, doubt: Remark] }>()

const doubts = computed(() =>
  sources.flatMap((review, source) => doubtsOf(review).map((doubt) => ({ source, doubt }))),
)
const tally = computed(() => {
  const rows = sources.flatMap(verdictsOf).filter(({ fate }) => fate !== 'passed' && fate !== 'note')
  const unread = rows.filter(({ fate }) => fate === 'problem').length
  const unsure = rows.filter(needsHer).length
  return `${rows.length - unsure} sure, ${unsure - unread} doubtful, ${unread} unread`
})

const at = ref(-1)
const current = computed(() => doubts.value[at.value])
const step = (by: number): void => {
  const { length } = doubts.value
  at.value = at.value < 0 && by < 0 ? length - 1 : (at.value + by + length) % length
  if (current.value) emit('point', current.value.source, { ...current.value.doubt })
}
onKeyStroke('F8', (event) => {
  event.preventDefault()
  if (doubts.value.length) step(event.shiftKey ? -1 : 1)
})
</script>

<template>
  <section class="card row steps" aria-label="Doubts">
    <b class="nowrap">{{ tally }}</b>
    <p class="said" role="status">
      <template v-if="current">
        <span class="muted">{{ at + 1 }} of {{ doubts.length }} · {{ placeOf(current.doubt) }}</span>
        {{ current.doubt.text }}
      </template>
      <span v-else class="muted">
        Nothing is in the saga until you press Import.
        {{ doubts.length ? 'F8 goes to the next doubt.' : '' }}
      </span>
    </p>
    <template v-if="doubts.length">
      <button class="button small" @click="step(-1)">Previous</button>
      <button class="button small" @click="step(1)">Next doubt</button>
    </template>
  </section>
</template>

<style scoped>
.steps {
  position: sticky;
  z-index: 3;
  top: -16px;
  flex-wrap: nowrap;
  padding-block: 8px;
}
.said {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
