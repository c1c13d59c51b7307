<script setup lang="ts">
import { computed, ref } from 'vue'
import { counted } from '#shared/words'
import EmptyState from '../../../ui/EmptyState.vue'
import ErrorNotice from '../../../ui/ErrorNotice.vue'
import PageHeader from '../../../ui/PageHeader.vue'
import { useQuery } from '../../../query'
import { useSaga } from '../../../stores/saga'
import OffStageMenu from './OffStageMenu.vue'
import ExportDialog from '../ExportDialog.vue'
import { found } from './columns'
import RosterTable from './RosterTable.vue'

const saga = useSaga()
const { data, error } = useQuery('people.list', () => ({ at: saga.season }))
const people = computed(() => data.value ?? [])
const search = ref('')
const matching = computed(() => found(people.value, search.value))
const ticked = ref<string[]>([])
/** In the roster's order, and without those who are not in the season in view. */
const selected = computed(() => people.value.map(({ id }) => id).filter((id) => ticked.value.includes(id)))
const exporting = ref(false)

const caption = computed(() => {
  const living = people.value.filter(({ alive }) => alive).length
  const counts = { living, dead: people.value.length - living, selected: selected.value.length }
  return Object.entries(counts)
    .flatMap(([what, count]) => (count ? `${count} ${what}` : []))
    .join(' · ')
})
</script>

<template>
  <PageHeader title="Characters" :caption>
    <RouterLink v-if="people.length" class="button" to="/import">Paste a stat block</RouterLink>
    <RouterLink class="button" to="/characters/build">Build a character</RouterLink>
    <RouterLink class="button primary" to="/characters/new">Add a character</RouterLink>
  </PageHeader>
  <div class="row">
    <input
      v-if="people.length"
      v-model="search"
      type="search"
      size="30"
      aria-label="Search the characters"
      placeholder="Name, role or player"
    />
    <RouterLink class="button push" to="/characters/catalogue">Catalogue</RouterLink>
    <OffStageMenu :selected="people.filter(({ id }) => selected.includes(id))" />
    <button v-if="people.length" class="button" @click="exporting = true">
      Export PDF{{ selected.length ? ` (${selected.length})` : '' }}
    </button>
  </div>
  <ErrorNotice :error />
  <RosterTable v-if="matching.length" v-model="ticked" :people="matching" />
  <EmptyState v-else-if="people.length" title="Nobody matches">
    <button class="button" @click="search = ''">Show everyone</button>
  </EmptyState>
  <EmptyState
    v-else-if="data"
    :title="`Nobody is here in ${saga.label(saga.season)}`"
    text="Add your magi, companions and covenfolk with today’s figures, or build new ones by the rules. A name is enough to begin with."
  >
    <RouterLink class="button" to="/import">Paste a stat block</RouterLink>
  </EmptyState>
  <ExportDialog
    v-if="exporting"
    :title="
      selected.length ? `Export ${counted(selected.length, 'sheet')}` : 'Export the sheets of everyone living'
    "
    :people="selected.length ? selected : undefined"
    @close="exporting = false"
  />
</template>
