<!-- The verdict, what follows from it, and each total with its terms. -->
<script setup lang="ts">
import type { RollPreview } from '#shared/contract/casting'
import type { Total } from '#shared/total'
import { signed } from '#shared/words'
import TotalValue from '../../ui/TotalValue.vue'
import WarningList from '../../ui/WarningList.vue'

defineProps<{ preview: RollPreview }>()

const inWords = ({ terms }: Total): string =>
  terms.map(({ label, value, tag }) => `${label}${tag ? ` (${tag})` : ''}\u00a0${signed(value)}`).join(' · ')
</script>

<template>
  <div aria-live="polite">
    <p v-if="preview.thrown" class="verdict">{{ preview.account.summary }}</p>
    <p v-else class="muted"><slot>Press Roll the dice, or type what was thrown at the table.</slot></p>
  </div>
  <WarningList :warnings="preview.account.warnings" />
  <div v-for="{ who, title, details, totals } in preview.account.lines" :key="who ?? ''" class="stack tight">
    <h3 v-if="preview.account.lines.length > 1">{{ title }}</h3>
    <ul v-if="details.length" class="details">
      <li v-for="(detail, place) in details" :key="place">{{ detail }}</li>
    </ul>
    <div v-for="(total, place) in totals" :key="place" class="total">
      <div class="row spread">
        <span>{{ total.label }}</span> <TotalValue :total />
      </div>
      <p class="muted small">{{ inWords(total) }}</p>
    </div>
  </div>
</template>

<style scoped>
.verdict {
  font: 600 20px/1.25 var(--book-face);
  overflow-wrap: anywhere;
}
.details {
  margin: 0;
  padding-left: 18px;
}
.total {
  padding-top: 6px;
  border-top: 1px solid var(--line);
}
</style>
