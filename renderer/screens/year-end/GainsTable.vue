<script setup lang="ts">
import type { PersonsYear } from '#shared/views/year-end'
import { signed } from '#shared/words'
import DataTable from '../../ui/DataTable.vue'

defineProps<{ people: readonly PersonsYear[] }>()
</script>

<template>
  <DataTable
    class="top"
    label="Gains"
    :rows="people"
    :columns="[
      { label: 'Who', value: (row) => row.name, heads: true, width: '26%' },
      { label: 'Gained', id: 'gains', text: (row) => row.gains.map(({ subject }) => subject).join(' ') },
      { label: 'xp', value: (row) => row.xp, number: true },
    ]"
  >
    <template #gains="{ row: { gains } }">
      <template v-for="(gain, place) in gains" :key="gain.subject">
        {{ place ? ' · ' : '' }}{{ gain.subject }}&nbsp;{{ signed(gain.xp) }}
        <b v-if="gain.to > gain.from" class="good nowrap">{{ gain.from }} → {{ gain.to }}</b>
      </template>
    </template></DataTable
  >
</template>
