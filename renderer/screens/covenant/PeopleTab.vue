<script setup lang="ts">
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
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
  <section v-if="chart?.people.length" class="card chart" tabindex="0" aria-label="Who speaks what">
    <h2>Who speaks what</h2>
    <table class="table">
      <thead>
        <tr>
          <th>Who</th>
          <th v-for="{ name, speakers } in chart.languages" :key="name" class="number">
            {{ name }} ({{ speakers }})
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, name, scores } in chart.people" :key="id">
          <th scope="row">
            <RouterLink class="row-link" :to="`/characters/${id}`">{{ name }}</RouterLink>
          </th>
          <td v-for="(score, place) in scores" :key="place" class="number">{{ score || '' }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.chart {
  overflow-x: auto;
}
tbody th {
  min-width: 130px;
  overflow-wrap: anywhere;
}
tbody tr:hover {
  background: var(--band);
}
</style>
