<!-- Wounds and Fatigue in one line, for someone who has either. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Condition } from '#shared/views/combat'
import { listed } from '#shared/words'
import TotalValue from '../../ui/TotalValue.vue'

const { condition } = defineProps<{ condition: Condition }>()
const hurts = computed(() => [
  ...condition.wounds.map(({ name }) => name),
  ...(condition.fatigueLost ? [condition.fatigue[condition.fatigueLost]?.name ?? ''] : []),
])
const helpless = computed(
  () =>
    condition.wounds.some(({ severity }) => severity === 'incapacitating') ||
    condition.fatigue[condition.fatigueLost]?.penalty === null,
)
</script>

<template>
  <p v-if="hurts.length" class="notice">
    {{ listed(hurts) }}:
    <template v-if="helpless">no actions at all.</template>
    <template v-else-if="!condition.penalty.value">no penalty yet.</template>
    <template v-else><TotalValue :total="condition.penalty" /> to every roll.</template>
  </p>
</template>
