<!-- The seasons, books or other entries that a program's file brings, folded away unless one is at fault. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { ListReview } from '#shared/contract/imports'
import { counted } from '#shared/words'
import DataTable from '../../ui/DataTable.vue'
import { placeOf } from './inputs'

const { list } = defineProps<{ list: ListReview }>()

const faults = computed(() => list.rows.filter(({ fate }) => fate === 'problem'))
const rows = computed(() =>
  faults.value.length ? faults.value : list.rows.filter(({ fate }) => fate !== 'passed'),
)
</script>

<template>
  <details v-if="rows.length" :open="faults.length > 0">
    <summary>{{ counted(rows.length, list.one, list.many) }}{{ faults.length ? ' to mend' : '' }}</summary>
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
          class: (row) => ({ bad: row.fate === 'problem' }),
          width: '100%',
        },
      ]"
    >
      <template #reading="{ row }"
        ><span v-if="row.fate === 'known'" class="tag plain">Already there</span> {{ row.reading }}</template
      ></DataTable
    >
  </details>
</template>
