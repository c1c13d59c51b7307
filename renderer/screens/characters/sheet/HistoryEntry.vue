<!-- One entry as it touched one person: their lines, the dice, the totals and the warnings. -->
<script setup lang="ts">
import { computed } from 'vue'
import { formatFaces } from '#shared/dice'
import type { Entry } from '#shared/entry'
import { run } from '../../../commands'
import MarkdownText from '../../../ui/MarkdownText.vue'
import TotalValue from '../../../ui/TotalValue.vue'
import WarningList from '../../../ui/WarningList.vue'

/** What the sheet's own menu records can be taken back here. */
const REMOVABLE = ['award', 'warp', 'death']

const { entry, who } = defineProps<{ entry: Entry; who: string }>()
const lines = computed(() => entry.account.lines.filter((line) => line.who === who))
const warnings = computed(() => entry.account.warnings.filter((one) => one.who === who || !one.who))
const told = computed(() => {
  const { input } = entry
  return [('story' in input && input.story) || '', ('note' in input && input.note) || ''].join('\n\n').trim()
})
</script>

<template>
  <div class="entry">
    <div>
      <p v-for="(line, place) in lines" :key="place">
        <RouterLink :to="{ query: { ...$route.query, entry: entry.id } }" title="Open this entry"
          ><b>{{ line.title }}</b></RouterLink
        >
        <span v-for="detail in line.details" :key="detail" class="muted"> · {{ detail }}</span>
      </p>
      <p v-if="entry.kind === 'adventure' && entry.people.length > 1" class="muted small">
        {{ entry.account.summary }}
      </p>
      <p v-for="{ purpose, label, faces, typed } in entry.account.rolls" :key="purpose" class="muted small">
        {{ label }}: {{ formatFaces(faces) }}{{ typed ? ' (thrown at the table)' : '' }}
      </p>
      <MarkdownText v-if="told" :text="told" />
      <WarningList :warnings :within="entry.account.summary" />
    </div>
    <div class="totals">
      <p v-for="(total, place) in lines.flatMap(({ totals }) => totals)" :key="place">
        <span class="muted small">{{ total.label }}</span> <TotalValue :total />
      </p>
      <button
        v-if="REMOVABLE.includes(entry.kind)"
        class="link small"
        :aria-label="`Take back: ${entry.account.summary}`"
        @click="run('journal.remove', { id: entry.id })"
      >
        Take back
      </button>
    </div>
  </div>
</template>

<style scoped>
.entry {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 12px;
  overflow-wrap: anywhere;
}
a {
  color: inherit;
  text-decoration-color: var(--line-strong);
  text-underline-offset: 3px;
}
.totals {
  text-align: right;
}
.totals :deep(.total-value) {
  min-width: 24px;
  min-height: 24px;
  margin-top: -2px;
  text-align: right;
}
</style>
