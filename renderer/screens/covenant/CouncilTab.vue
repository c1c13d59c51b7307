<script setup lang="ts">
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'
import RecordLists from './RecordLists.vue'
import SeasonLink from './SeasonLink.vue'

const saga = useSaga()
const { data: service } = useQuery('covenant.service', () => ({ at: saga.season }))
const invitation = {
  title: 'The council has no records yet',
  text: 'Keep as much as your troupe cares for. Seasons of service, once entered under Seasons, are listed here too.',
}
</script>

<template>
  <RecordLists tab="council" :invitation="service?.length ? undefined : invitation" />
  <section v-if="service?.length" class="card" aria-label="Service">
    <h2>Service</h2>
    <DataTable
      label="Seasons of service"
      :rows="service"
      :columns="[
        { label: 'Who', value: (row) => row.name, heads: true },
        { label: 'Seasons', value: (row) => row.seasons.length, number: true },
        { label: 'When', id: 'when' },
      ]"
    >
      <template #when="{ row }"
        ><div class="row">
          <SeasonLink
            v-for="{ id, season, summary } in row.seasons"
            :key="id"
            :entry="id"
            :season
            :title="summary"
          /></div></template
    ></DataTable>
  </section>
</template>
