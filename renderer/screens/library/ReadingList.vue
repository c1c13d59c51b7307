<!-- The best books for one reader in the season in view, and those outgrown. The slot goes before the search. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { describeBook } from '#shared/book'
import type { BookRow } from '#shared/contract/journal'
import { matches } from '#shared/words'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import ShowMore from '../../ui/ShowMore.vue'
import TotalValue from '../../ui/TotalValue.vue'
import WarningList from '../../ui/WarningList.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'

const { who } = defineProps<{ who: string }>()
const saga = useSaga()
const { data: list, error } = useQuery('library.reader', () => ({ who, at: saga.season }))
const search = ref('')
const wanted = ({ book }: { book: BookRow }): boolean =>
  matches(`${book.title} ${book.subject}`, search.value)
const best = computed(() => list.value?.best.filter(wanted) ?? [])
const outgrown = computed(() => list.value?.outgrown.filter(wanted) ?? [])
const [bestShown, outgrownShown] = [ref(20), ref(15)]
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
      <table v-if="best.length" class="table" aria-label="Best books now">
        <thead>
          <tr>
            <th>Book</th>
            <th>Subject</th>
            <th class="number">Xp a season</th>
            <th class="number">Score</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ book, gain, total, warnings } in best.slice(0, bestShown)" :key="book.id">
            <td>
              <RouterLink class="row-link" :to="`/library/book/${book.id}`">{{ book.title }}</RouterLink>
              <p class="muted small">{{ describeBook(book) }}{{ book.copyOf ? ' · a copy' : '' }}</p>
              <WarningList class="small" :warnings />
            </td>
            <td>{{ book.subject }}</td>
            <td class="number"><TotalValue :total sign /></td>
            <td class="number">{{ gain.from === gain.to ? gain.to : `${gain.from} → ${gain.to}` }}</td>
          </tr>
        </tbody>
      </table>
      <p v-else class="muted">
        No book here has anything to teach. Add one to the library, or trade for one.
      </p>
      <ShowMore v-model="bestShown" :of="best.length" />
    </section>
    <section class="card">
      <h2>Outgrown or read</h2>
      <ul v-if="outgrown.length" class="bare-list stack tight" aria-label="Outgrown or read">
        <li v-for="{ book, why } in outgrown.slice(0, outgrownShown)" :key="book.id">
          <RouterLink class="row-link" :to="`/library/book/${book.id}`">{{ book.title }}</RouterLink>
          <p class="muted small">{{ book.subject }} · {{ why }}</p>
        </li>
      </ul>
      <p v-else class="muted">None yet.</p>
      <ShowMore v-model="outgrownShown" :of="outgrown.length" />
    </section>
  </div>
</template>
