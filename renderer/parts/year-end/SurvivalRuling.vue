<script setup lang="ts">
import { computed } from 'vue'
import type { YearEndItem } from '#shared/views/year-end'
import type { Choosing } from './pass'

const { pass, item } = defineProps<{ pass: Choosing; item: YearEndItem }>()
const survives = computed({
  get: () => pass.draft.choices[item.key]?.survives ?? null,
  set: (ruling) => pass.choose(item, { survives: ruling }),
})
</script>

<template>
  <select v-model="survives" :aria-label="`Your ruling on ${item.name}`">
    <option :value="null">As the dice fall</option>
    <option :value="true">Rule: lives</option>
    <option :value="false">Rule: dies</option>
  </select>
</template>
