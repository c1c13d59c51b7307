<script setup lang="ts">
import { computed } from 'vue'
import { awaited } from '#shared/unthrown'
import { counted, listed } from '#shared/words'
import ClosingEntries from './ClosingEntries.vue'
import { kindInWords } from '../../parts/year-end/kinds'
import type { Pass } from '../../parts/year-end/pass'
import WithheldNotice from '../../parts/handouts/WithheldNotice.vue'
import { useQuery } from '../../query'
import RollRest from '../../parts/year-end/RollRest.vue'
import YearPage from './YearPage.vue'

const { pass } = defineProps<{ pass: Pass }>()
const { data: report } = useQuery('yearEnd.review', () => ({ draft: pass.draft, atTable: true }))
const leftOff = computed(() =>
  pass.preview.items.filter(({ skipped }) => skipped).map((item) => `${item.name} (${kindInWords(item)})`),
)
const waiting = computed(() =>
  pass.preview.items.filter(({ skipped, account }) => !skipped && awaited(account)),
)
</script>

<template>
  <div v-if="waiting.length" class="notice row spread">
    <p>
      {{ counted(waiting.length, 'die has', 'dice have') }} not been thrown. The page below leaves out what
      hangs on {{ waiting.length > 1 ? 'them' : 'it' }}, and closing the year rolls
      {{ waiting.length > 1 ? 'them' : 'it' }}.
    </p>
    <RollRest :pass :items="waiting" />
  </div>
  <p :class="leftOff.length ? 'notice' : 'muted'">
    Once it is closed, {{ pass.draft.year }} will read as below.
    <template v-if="leftOff.length">Left off: {{ listed(leftOff) }}.</template>
  </p>
  <ClosingEntries :pass />
  <WithheldNotice player="" />
  <YearPage v-if="report" :report />
</template>
