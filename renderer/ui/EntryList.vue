<!-- Entries of the journal by their summaries, the newest first. -->
<script setup lang="ts">
import type { Entry } from '#shared/entry'
import { useSaga } from '../stores/saga'

defineProps<{ entries: readonly Entry[] }>()
const saga = useSaga()
</script>

<template>
  <ul class="bare-list">
    <li v-for="{ id, season, account } in entries.toReversed()" :key="id">
      <span class="muted">{{ saga.label(season) }}</span>
      <span>{{ account.summary }}</span>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 92px minmax(0, 1fr);
  gap: 8px;
  padding: 6px 0;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
</style>
