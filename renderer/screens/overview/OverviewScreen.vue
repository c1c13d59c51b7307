<script setup lang="ts">
import EntryList from '../../ui/EntryList.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { looking } from '../../looking'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import ChronicleList from '../../parts/timeline/ChronicleList.vue'
import { addReminder, recordStory } from '../../parts/timeline/dialogs'
import FirstSteps from './FirstSteps.vue'
import NeedsCard from './NeedsCard.vue'
import YearTiles from './YearTiles.vue'

const saga = useSaga()
const { data: people, error } = useQuery('people.list', () => ({ at: saga.season }))
const { data: grid, error: gridError } = useQuery('seasons.grid', () => ({ year: saga.year }))
const { data: entries } = useQuery('journal.list', () => ({ at: saga.season, last: 10 }))
</script>

<template>
  <PageHeader title="Overview" :caption="`${saga.status?.name} in ${saga.label(saga.season)}`">
    <button class="button" @click="addReminder">Add a reminder</button>
    <button class="button" :class="{ primary: people?.length }" @click="recordStory()">Record a story</button>
  </PageHeader>
  <ErrorNotice :error="error ?? gridError" />
  <FirstSteps v-if="people?.length === 0" />
  <YearTiles v-else-if="people && grid" :people :grid />
  <NeedsCard v-if="looking === undefined" :quiet="!people?.length" />
  <div class="columns">
    <section class="card">
      <h2>Latest stories</h2>
      <ChronicleList :last="3" />
    </section>
    <section class="card">
      <h2>Latest entries</h2>
      <EntryList v-if="entries?.length" :entries />
      <p v-else-if="entries" class="muted">
        Arrivals, closed seasons and all else that happens will be listed here.
      </p>
    </section>
  </div>
</template>

<style scoped>
.columns {
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
}
</style>
