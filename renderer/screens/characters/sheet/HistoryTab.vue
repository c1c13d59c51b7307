<script setup lang="ts">
import { computed, ref } from 'vue'
import { type Entry, isActivity } from '#shared/entry'
import type { Sheet } from '#shared/views/sheet'
import { matches } from '#shared/words'
import ErrorNotice from '../../../ui/ErrorNotice.vue'
import { useQuery } from '../../../query'
import { useSaga } from '../../../stores/saga'
import DataTable from '../../../ui/DataTable.vue'
import HistoryEntry from './HistoryEntry.vue'

const FILTERS: Record<string, (entry: Entry) => boolean> = {
  Everything: () => true,
  Seasons: ({ input }) => isActivity(input),
  'Aging and Warping': ({ kind }) => ['aging', 'warping', 'warp', 'death'].includes(kind),
  Wounds: ({ kind }) => ['wound', 'recovery', 'healing'].includes(kind),
  'Grants and corrections': ({ kind }) => ['award', 'grant', 'sheet'].includes(kind),
  'With warnings': ({ account }) => account.warnings.length > 0,
}

const { sheet } = defineProps<{ sheet: Sheet }>()
const saga = useSaga()
const { data: entries, error } = useQuery('journal.list', () => ({ who: sheet.id, at: sheet.season }))
const filter = ref('Everything')
const search = ref('')

const wordsOf = ({ season, account }: Entry): string =>
  [
    saga.label(season),
    account.summary,
    ...account.lines
      .filter(({ who }) => who === sheet.id)
      .flatMap(({ title, details }) => [title, ...details]),
  ].join(' ')

const matching = computed(() =>
  (entries.value ?? [])
    .filter((entry) => FILTERS[filter.value]?.(entry) && matches(wordsOf(entry), search.value))
    .reverse(),
)
</script>

<template>
  <section class="card">
    <header class="row">
      <h2>History</h2>
      <input
        v-model="search"
        class="push"
        type="search"
        aria-label="Search the history"
        placeholder="Subject, book or year"
      />
      <select v-model="filter" aria-label="Show">
        <option v-for="(_, label) in FILTERS" :key="label">{{ label }}</option>
      </select>
    </header>
    <ErrorNotice :error />
    <DataTable
      class="top"
      label="History"
      bare
      unfiltered
      :rows="matching"
      :row-key="(entry) => entry.id"
      :columns="[
        { label: 'Season', id: 'season', class: 'muted nowrap', width: '108px' },
        { label: 'Entry', id: 'entry' },
      ]"
    >
      <template #season="{ row, previous }"
        ><span :class="{ 'visually-hidden': row.season === previous?.season }">{{
          saga.label(row.season)
        }}</span></template
      >
      <template #entry="{ row }"><HistoryEntry :entry="row" :who="sheet.id" /></template
    ></DataTable>
    <p v-if="entries && !matching.length" class="muted">Nothing matches.</p>
  </section>
</template>
