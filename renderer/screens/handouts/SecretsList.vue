<script setup lang="ts">
import { secretKey } from '#shared/topics/secrets'
import EmptyState from '../../ui/EmptyState.vue'
import { useQuery } from '../../query'
import SecretSelect from '../../parts/handouts/SecretSelect.vue'
import DataTable from '../../ui/DataTable.vue'

const { data: secrets } = useQuery('secrets.list', () => ({}))
</script>

<template>
  <EmptyState
    v-if="secrets?.length === 0"
    title="Nothing is secret yet"
    text="Mark a person, a Flaw or their notes on the Notes tab of a sheet, a book on its own page, a vis source under Vis, and an entry wherever it opens."
  >
    <RouterLink class="button" to="/characters">Choose a character</RouterLink>
    <RouterLink class="button" to="/library">Choose a book</RouterLink>
  </EmptyState>
  <section v-else-if="secrets" class="card flush" aria-label="Secrets">
    <DataTable
      label="Secrets"
      :rows="secrets"
      :row-key="secretKey"
      :columns="[
        { label: 'Secret', id: 'secret', value: (row) => row.label },
        { label: 'What it is', value: (row) => row.sort },
        { label: 'Who knows', id: 'knows' },
      ]"
    >
      <template #secret="{ row }"
        ><RouterLink :to="row.to">{{ row.label }}</RouterLink></template
      >
      <template #knows="{ row }"
        ><SecretSelect
          :id="row.id"
          :what="row.what"
          :trait-key="row.key ?? row.trait"
          :aria-label="`Who knows: ${row.label}`" /></template
    ></DataTable>
  </section>
</template>
