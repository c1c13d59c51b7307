<!-- How far a score has come toward the next. `unit` names points that are not xp. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Progress } from '#shared/views/sheet'

const { progress, unit = 'xp' } = defineProps<{ progress: Progress; unit?: string }>()
const label = computed(() => `${progress.extra} of ${progress.step} ${unit} toward the next score`)
</script>

<template>
  <span class="xp-bar" role="img" :aria-label="label" :title="label">
    <span :style="{ width: `${(100 * progress.extra) / progress.step}%` }" />
  </span>
</template>

<style scoped>
.xp-bar {
  display: inline-flex;
  width: 54px;
  height: 5px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--line);
  vertical-align: middle;
  print-color-adjust: exact;
}
.xp-bar > span {
  border-radius: 3px;
  background: var(--accent);
}
</style>
