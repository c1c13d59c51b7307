<script setup lang="ts">
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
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
    <table class="table">
      <thead>
        <tr>
          <th>Who</th>
          <th class="number">Seasons</th>
          <th>When</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ who, name, seasons } in service" :key="who">
          <th scope="row">{{ name }}</th>
          <td class="number">{{ seasons.length }}</td>
          <td>
            <div class="row">
              <SeasonLink
                v-for="{ id, season, summary } in seasons"
                :key="id"
                :entry="id"
                :season
                :title="summary"
              />
            </div>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>
