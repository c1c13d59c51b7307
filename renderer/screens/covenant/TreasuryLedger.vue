<!-- The treasury's entries, the newest first. -->
<script setup lang="ts">
import type { AccountsView } from '#shared/contract/covenant'
import { plain, signed } from '#shared/words'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'
import SeasonLink from './SeasonLink.vue'

defineProps<{ ledger: AccountsView['ledger'] }>()
const saga = useSaga()
</script>

<template>
  <section class="card" aria-label="The treasury’s entries">
    <h2>The treasury</h2>
    <DataTable
      label="The treasury"
      :height="340"
      :rows="ledger.toReversed()"
      :row-key="(row) => row.id"
      :columns="[
        { label: 'When', id: 'when', value: (row) => row.season, text: (row) => saga.label(row.season) },
        { label: 'What', value: (row) => row.summary, class: 'wraps' },
        { label: 'Pounds', value: (row) => row.pounds, text: (row) => signed(row.pounds), number: true },
        {
          label: 'Balance',
          text: (row) => plain(row.balance),
          number: true,
          class: (row) => ({ bad: row.balance < 0 }),
        },
      ]"
    >
      <template #when="{ row }"><SeasonLink :entry="row.id" :season="row.season" /></template
    ></DataTable>
  </section>
</template>
