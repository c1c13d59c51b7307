<script setup lang="ts">
import { counted } from '#shared/words'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'
import LineageTree from './LineageTree.vue'

const saga = useSaga()
const { data, error } = useQuery('apprentices.list', () => ({ at: saga.season }))
</script>

<template>
  <PageHeader title="Apprentices" caption="From the opening of the Arts to the Gauntlet">
    <RouterLink class="button primary" to="/apprentices/new">Take an apprentice</RouterLink>
  </PageHeader>
  <ErrorNotice :error />
  <template v-if="data">
    <section v-if="data.apprentices.length" class="card flush">
      <DataTable
        label="Apprentices"
        :rows="data.apprentices"
        :columns="[
          { label: 'Apprentice', id: 'name', value: (row) => row.name, heads: true },
          { label: 'Age', value: (row) => row.age, number: true },
          { label: 'Master', value: (row) => row.master ?? 'None' },
          { label: 'Year', value: (row) => row.year, text: (row) => `${row.year} of ${row.years}` },
          { label: 'Xp gained', value: (row) => row.xp, number: true },
          { label: 'Spell levels', value: (row) => row.spellLevels, number: true },
          {
            label: 'Teaching',
            value: (row) => row.owed,
            text: ({ owed }) => (owed ? `${counted(owed, 'season')} owed` : 'Up to date'),
            class: (row) => ({ warn: row.owed }),
          },
          { label: 'Gauntlet', value: (row) => row.gauntlet, text: (row) => saga.label(row.gauntlet) },
        ]"
      >
        <template #name="{ row }"
          ><RouterLink class="row-link" :to="`/apprentices/${row.id}`">{{ row.name }}</RouterLink></template
        ></DataTable
      >
    </section>
    <EmptyState
      v-else-if="!data.coming.length"
      :title="`No apprentice in ${saga.label(saga.season)}`"
      text="“Take an apprentice” finds or makes a child, opens the Arts, and works out fifteen years from your teachers and library."
    />
    <p v-for="{ id, name, from } in data.coming" :key="id" class="card">
      {{ name }}’s apprenticeship is planned to begin in
      <RouterLink :to="`/apprentices/${id}`" @click="saga.goTo(from)">{{ saga.label(from) }}</RouterLink>.
    </p>
    <section v-if="data.lineages.length" class="card">
      <h2>Lineages</h2>
      <LineageTree :branches="data.lineages" />
    </section>
  </template>
</template>
