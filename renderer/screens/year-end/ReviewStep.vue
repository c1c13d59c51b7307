<script setup lang="ts">
import { computed } from 'vue'
import { counted, listed } from '#shared/words'
import ClosingEntries from './ClosingEntries.vue'
import { kindInWords } from '../../parts/year-end/kinds'
import type { Pass } from '../../parts/year-end/pass'
import YearPage from './YearPage.vue'

const { pass } = defineProps<{ pass: Pass }>()
const leftOff = computed(() =>
  pass.preview.items.filter(({ skipped }) => skipped).map((item) => `${item.name} (${kindInWords(item)})`),
)
</script>

<template>
  <p class="notice">
    Closing {{ pass.draft.year }} writes
    {{ counted(pass.preview.items.length - leftOff.length, 'entry', 'entries') }}, and the year will read as
    below.
    <template v-if="leftOff.length">Left off: {{ listed(leftOff) }}.</template>
  </p>
  <ClosingEntries :pass />
  <YearPage :report="pass.preview.report" />
</template>
