<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, reactive, ref } from 'vue'
import type { CatalogueRow } from '#shared/contract/books'
import { counted } from '#shared/words'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import BookTable from './BookTable.vue'
import { COLUMNS, found, valuesIn } from './columns'

const WHEREABOUTS: Record<string, (book: CatalogueRow) => boolean> = {
  'In the library': ({ gone }) => !gone,
  'On loan': ({ loans }) => loans.length > 0,
  'Lost or traded': ({ gone }) => Boolean(gone),
}
const FILTERED = ['Kind', 'Subject', 'Shelf', 'Owner']

const saga = useSaga()
const { data, error } = useQuery('library.catalogue', () => ({ at: saga.season }))
const books = computed(() => data.value ?? [])
const search = ref('')
/** The table waits for a pause, so that drawing it holds up no key. */
const sought = refDebounced(search, 150)
const where = ref('')
const chosen = reactive<Record<string, string>>(Object.fromEntries(FILTERED.map((label) => [label, ''])))

const columns = computed(() =>
  COLUMNS.filter((column) => !column.sparse || valuesIn(books.value, column).length > 1),
)
const filters = computed(() =>
  columns.value
    .filter(({ label }) => FILTERED.includes(label))
    .map((column) => ({ ...column, values: valuesIn(books.value, column).filter(Boolean) })),
)
// A search also finds what is gone, since that is often why she asks.
const matching = computed(() =>
  found(books.value, sought.value).filter(
    (book) =>
      (WHEREABOUTS[where.value]?.(book) ?? (sought.value || !book.gone)) &&
      filters.value.every(({ label, value }) => !chosen[label] || value(book) === chosen[label]),
  ),
)

const showAll = (): void => {
  search.value = ''
  where.value = books.value.every(({ gone }) => gone) ? 'Lost or traded' : ''
  for (const label of FILTERED) chosen[label] = ''
}
</script>

<template>
  <ErrorNotice :error />
  <template v-if="books.length">
    <div class="row">
      <input
        v-model="search"
        type="search"
        aria-label="Search the library"
        placeholder="Title, subject or author"
      />
      <select v-for="{ label, values } in filters" :key="label" v-model="chosen[label]" :aria-label="label">
        <option value="">Any {{ label.toLowerCase() }}</option>
        <option v-for="value in values" :key="value">{{ value }}</option>
      </select>
      <select v-model="where" aria-label="Whereabouts">
        <option value="">Where it is</option>
        <option v-for="(_, label) in WHEREABOUTS" :key="label">{{ label }}</option>
      </select>
      <span class="muted push nowrap" role="status">{{ counted(matching.length, 'book') }}</span>
    </div>
    <BookTable v-if="matching.length" :books="matching" :columns />
    <EmptyState v-else title="No book matches">
      <button class="button" @click="showAll">Show them all</button>
    </EmptyState>
  </template>
  <EmptyState
    v-else-if="data"
    title="No books yet"
    text="Add books one at a time, or bring in the whole list from a spreadsheet. They are then offered to readers in the Seasons grid."
  >
    <RouterLink class="button" to="/import">Import a list</RouterLink>
  </EmptyState>
</template>

<style scoped>
.row {
  flex-wrap: nowrap;
  gap: 6px;
}
input {
  flex: 0 1 220px;
}
select {
  flex: 0 1 132px;
  padding-inline: 4px;
}
</style>
