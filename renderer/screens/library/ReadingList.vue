<!-- The best books for one reader in the season in view, and those outgrown. The slot goes before the search. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { describeBook } from '#shared/book'
import type { BookRow } from '#shared/contract/journal'
import { matches } from '#shared/words'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import TotalValue from '../../ui/TotalValue.vue'
import WarningList from '../../ui/WarningList.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'

const { who } = defineProps<{ who: string }>()
const saga = useSaga()
const { data: list, error } = useQuery('library.reader', () => ({ who, at: saga.season }))
const search = ref('')
const wanted = ({ book }: { book: BookRow }): boolean =>
  matches(`${book.title} ${book.subject}`, search.value)
const best = computed(() => list.value?.best.filter(wanted) ?? [])
const outgrown = computed(() => list.value?.outgrown.filter(wanted) ?? [])
</script>

<template>
  <div class="row">
    <slot />
    <input v-model="search" type="search" aria-label="Search these books" placeholder="Subject or title" />
  </div>
  <ErrorNotice :error />
  <div v-if="list" class="columns">
    <section class="card">
      <h2>Best books now</h2>
      <DataTable
        v-if="best.length"
        label="Best books now"
        unfiltered
        :rows="best"
        :row-key="(row) => row.book.id"
        :columns="[
          { label: 'Book', id: 'book', value: (row) => row.book.title },
          { label: 'Subject', value: (row) => row.book.subject },
          { label: 'Xp a season', id: 'xp', value: (row) => row.total.value, number: true },
          {
            label: 'Score',
            value: (row) => row.gain.to,
            text: ({ gain: { from, to } }) => (from === to ? to : `${from} → ${to}`),
            number: true,
          },
        ]"
      >
        <template #book="{ row: { book, warnings } }"
          ><RouterLink class="row-link" :to="`/library/book/${book.id}`">{{ book.title }}</RouterLink>
          <p class="muted small">{{ describeBook(book) }}{{ book.copyOf ? ' · a copy' : '' }}</p>
          <WarningList class="small" :warnings
        /></template>
        <template #xp="{ row }"><TotalValue :total="row.total" sign /></template
      ></DataTable>
      <p v-else class="muted">
        No book here has anything to teach. Add one to the library, or trade for one.
      </p>
    </section>
    <section class="card">
      <h2>Outgrown or read</h2>
      <DataTable
        v-if="outgrown.length"
        label="Outgrown or read"
        bare
        unfiltered
        :height="640"
        :rows="outgrown"
        :columns="[{ label: 'Book', id: 'book' }]"
      >
        <template #book="{ row: { book, why } }"
          ><RouterLink class="row-link" :to="`/library/book/${book.id}`">{{ book.title }}</RouterLink>
          <p class="muted small">{{ book.subject }} · {{ why }}</p></template
        ></DataTable
      >
      <p v-else class="muted">None yet.</p>
    </section>
  </div>
</template>
