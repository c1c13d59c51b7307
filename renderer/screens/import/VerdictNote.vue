<!-- What one row was read as: sure, doubtful or unread, how it differs from the saga, and any question about it. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Choice, Fate, Verdict } from '#shared/contract/imports'
import WarningList from '../../ui/WarningList.vue'
import { keyOf, needsHer, useCard } from './card'
import { valueOf } from './inputs'

const { verdict } = defineProps<{ verdict: Verdict }>()
const { pointed, choose } = useCard()

const TAGS: Partial<Record<Fate, string>> = { known: 'Already there', changed: 'Changed', problem: 'Unread' }
const tag = computed(() => (verdict.line ? TAGS[verdict.fate] : undefined))
/** Beside a person's name, a doubt need not begin with it. */
const doubts = computed(() =>
  (verdict.doubts ?? []).map((text) => ('name' in verdict ? text.replace(`${verdict.name}: `, '') : text)),
)
</script>

<template>
  <div
    class="verdict"
    :class="{ pointed: verdict.line && pointed && keyOf(pointed) === keyOf(verdict) }"
    :data-doubt="needsHer(verdict) ? keyOf(verdict) : undefined"
    @click="pointed = verdict"
  >
    <span :class="{ bad: verdict.fate === 'problem' }">
      <span v-if="tag" class="tag plain">{{ tag }}</span>
      {{ verdict.reading }}
    </span>
    <slot />
    <ul v-if="verdict.differences?.length" class="bare-list small" aria-label="Differences">
      <li v-for="difference in verdict.differences" :key="difference">{{ difference }}</li>
    </ul>
    <WarningList v-if="!verdict.differences?.length" class="small" :warnings="doubts" />
    <select
      v-if="verdict.question"
      :value="verdict.question.chosen"
      :aria-label="`What to do about ${verdict.line ? `line ${verdict.line}` : verdict.reading}`"
      @change="choose({ [verdict.question.key]: valueOf($event) as Choice })"
    >
      <option v-for="{ value, label } in verdict.question.options" :key="value" :value>{{ label }}</option>
    </select>
  </div>
</template>

<style scoped>
.verdict {
  display: grid;
  justify-items: start;
  gap: 3px;
  border-radius: 2px;
  scroll-margin: 120px;
  overflow-wrap: anywhere;
}
.pointed {
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}
select {
  min-height: 26px;
  padding: 0 4px;
}
</style>
