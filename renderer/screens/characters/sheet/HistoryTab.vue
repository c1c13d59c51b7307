<script setup lang="ts">
import { computed, ref } from 'vue'
import { type Entry, isActivity } from '#shared/entry'
import type { Sheet } from '#shared/views/sheet'
import { matches } from '#shared/words'
import ErrorNotice from '../../../ui/ErrorNotice.vue'
import ShowMore from '../../../ui/ShowMore.vue'
import { useQuery } from '../../../query'
import { useSaga } from '../../../stores/saga'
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
const shown = ref(60)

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
    <ol class="bare-list">
      <HistoryEntry
        v-for="(entry, place) in matching.slice(0, shown)"
        :key="entry.id"
        :entry
        :who="sheet.id"
        :opens-season="entry.season !== matching[place - 1]?.season"
      />
    </ol>
    <p v-if="entries && !matching.length" class="muted">Nothing matches.</p>
    <ShowMore v-model="shown" :of="matching.length" />
  </section>
</template>
