<script setup lang="ts">
import { computed } from 'vue'
import { counted, listed } from '#shared/words'
import ClosingEntries from './ClosingEntries.vue'
import { kindInWords } from '../../parts/year-end/kinds'
import type { Pass } from '../../parts/year-end/pass'
import WithheldNotice from '../../parts/handouts/WithheldNotice.vue'
import { useQuery } from '../../query'
import YearPage from './YearPage.vue'

const { pass } = defineProps<{ pass: Pass }>()
const { data: report } = useQuery('yearEnd.review', () => ({ draft: pass.draft }))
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
  <WithheldNotice player="" />
  <YearPage v-if="report" :report />
</template>
