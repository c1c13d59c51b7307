<!-- The seasons, books or other entries that a source brings, folded away unless one is doubtful. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { ListReview } from '#shared/contract/imports'
import { counted } from '#shared/words'
import DataTable from '../../ui/DataTable.vue'
import { needsHer } from './card'
import { placeOf } from './inputs'
import VerdictNote from './VerdictNote.vue'

const { list } = defineProps<{ list: ListReview }>()

const doubtful = computed(() => list.rows.filter(needsHer))
const rows = computed(() => [
  ...doubtful.value,
  ...list.rows.filter((row) => row.fate !== 'passed' && !needsHer(row)),
])
</script>

<template>
  <details v-if="rows.length" :open="doubtful.length > 0">
    <summary>{{ counted(rows.length, list.one, list.many) }}</summary>
    <DataTable
      class="small"
      :label="list.many"
      :rows
      :columns="[
        { label: 'From', text: placeOf, class: 'muted nowrap' },
        {
          label: 'Understood as',
          id: 'reading',
          value: (row) => row.reading,
          width: '100%',
        },
      ]"
    >
      <template #reading="{ row }"><VerdictNote :verdict="row" /></template>
    </DataTable>
  </details>
</template>
