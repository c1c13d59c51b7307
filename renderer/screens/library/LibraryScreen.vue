<script setup lang="ts">
import { computed, ref } from 'vue'
import type { BookRow } from '#shared/contract/journal'
import { counted } from '#shared/words'
import EmptyState from '../../components/EmptyState.vue'
import ErrorNotice from '../../components/ErrorNotice.vue'
import EventDialog from '../../components/form/EventDialog.vue'
import PageHeader from '../../components/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import BookTable from './BookTable.vue'
import { found } from './columns'

const saga = useSaga()
const { data: books, error } = useQuery('library.list', () => ({ at: saga.season }))
const search = ref('')
const matching = computed(() => found(books.value ?? [], search.value))
const adding = ref(false)
const changing = ref<BookRow>()

const caption = computed(() => {
  if (!books.value?.length) return undefined
  return (search.value ? `${matching.value.length} of ` : '') + counted(books.value.length, 'book')
})
</script>

<template>
  <PageHeader title="Library" :caption>
    <input
      v-if="books?.length"
      v-model="search"
      type="search"
      aria-label="Search the library"
      placeholder="Title, subject or author"
    />
    <button class="button primary" @click="adding = true">Add a book</button>
  </PageHeader>
  <ErrorNotice :error />
  <BookTable v-if="matching.length" :books="matching" @open="changing = $event" />
  <EmptyState v-else-if="books?.length" title="No book matches">
    <button class="button" @click="search = ''">Show them all</button>
  </EmptyState>
  <EmptyState
    v-else-if="books"
    title="The shelves are empty"
    text="Add books one at a time, or bring in the whole list from a spreadsheet. They are then offered to readers in the Seasons grid."
  >
    <RouterLink class="button" to="/import">Import a list</RouterLink>
  </EmptyState>

  <EventDialog
    v-if="adding"
    title="Add a book"
    action="Add"
    :event="{ kind: 'book' }"
    @close="adding = false"
  />
  <EventDialog
    v-if="changing"
    title="Change a book"
    action="Save"
    removal="Remove from the library"
    :event="{ kind: 'book', id: changing.id, book: changing }"
    @close="changing = undefined"
  />
</template>
