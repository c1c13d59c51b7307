<!-- All that a mending would make different today, by person, and then for the stores, the library and the rest. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Change } from '#shared/contract/mending'
import DataTable from '../ui/DataTable.vue'

const { net } = defineProps<{ net: Change[] }>()
const rows = computed(() => {
  const groups = new Map<string, { key: string; about: string; changes: Change[] }>()
  for (const change of net) {
    const key = change.who ?? change.about
    const group = groups.get(key) ?? { key, about: change.about, changes: [] }
    groups.set(key, group)
    group.changes.push(change)
  }
  return [...groups.values()]
})
</script>

<template>
  <DataTable
    label="Net result"
    bare
    unfiltered
    :rows
    :row-key="(row) => row.key"
    :columns="[{ label: 'Net result', id: 'net' }]"
  >
    <template #net="{ row }">
      <b>{{ row.about }}</b>
      <p v-for="({ what, before, after, grave }, place) in row.changes" :key="place">
        <span :class="{ bad: grave }">{{ what }}:</span> <span class="muted">{{ before }} →</span> {{ after }}
      </p>
    </template>
  </DataTable>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}
</style>
