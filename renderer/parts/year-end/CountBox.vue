<!-- Unticked, an item is left off the year's end. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { YearEndItem } from '#shared/views/year-end'
import type { Counting } from './pass'

const { pass, item } = defineProps<{ pass: Counting; item: YearEndItem }>()
const counted = computed({
  get: () => !pass.draft.skipped.includes(item.key),
  set: (value) => pass.count(item, value),
})
</script>

<template>
  <input
    v-model="counted"
    type="checkbox"
    :aria-label="`Count ${item.name}`"
    title="Untick to leave this off"
  />
</template>

<style scoped>
input {
  vertical-align: middle;
}
</style>
