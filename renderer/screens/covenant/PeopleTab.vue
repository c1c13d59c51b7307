<script setup lang="ts">
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'
import RecordLists from './RecordLists.vue'

const saga = useSaga()
const { data: chart } = useQuery('covenant.languages', () => ({ at: saga.season }))
const invitation = {
  title: 'Those who need no sheet',
  text: 'Note the classes that are held, and the experts, guests, agents, Redcaps and animals of the saga. A chart of who speaks what is drawn from the sheets.',
}
</script>

<template>
  <RecordLists tab="people" :invitation />
  <section v-if="chart?.people.length" class="card" aria-label="Who speaks what">
    <h2>Who speaks what</h2>
    <DataTable
      label="Languages"
      :rows="chart.people"
      :columns="[
        { label: 'Who', id: 'who', value: (row) => row.name, heads: true },
        ...chart.languages.map(({ name, speakers }, place) => ({
          label: `${name} (${speakers})`,
          value: (row: { scores: number[] }) => row.scores[place] || '',
          number: true,
        })),
      ]"
    >
      <template #who="{ row }"
        ><RouterLink class="row-link" :to="`/characters/${row.id}`">{{ row.name }}</RouterLink></template
      ></DataTable
    >
  </section>
</template>
