<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { CatalogueRow } from '#shared/contract/books'
import type { Values } from '../../ui/form/values'
import ShowMore from '../../ui/ShowMore.vue'
import BookCell from './BookCell.vue'
import BookTags from './BookTags.vue'
import ChangeBookDialog from './ChangeBookDialog.vue'
import { type Column, sorted, TITLE } from './columns'

const { books } = defineProps<{ books: readonly CatalogueRow[]; columns: readonly Column[] }>()

const by = shallowRef(TITLE)
const descending = ref(false)
const shown = ref(50)
const ordered = computed(() => sorted(books, by.value, descending.value))
const changing = shallowRef<{ book: CatalogueRow; edit: Values }>()

const sortBy = (column: Column): void => {
  descending.value = column === by.value ? !descending.value : Boolean(column.number)
  by.value = column
}
</script>

<template>
  <div class="card">
    <table class="table" aria-label="Books">
      <thead>
        <tr>
          <th
            v-for="column in columns"
            :key="column.label"
            :class="{ number: column.number }"
            :aria-sort="column === by ? (descending ? 'descending' : 'ascending') : undefined"
          >
            <button class="row-link" @click="sortBy(column)">{{ column.label }}</button>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="book in ordered.slice(0, shown)" :key="book.id" :class="{ muted: book.gone }">
          <th scope="row">
            <RouterLink class="row-link" :title="book.notes" :to="`/library/book/${book.id}`">{{
              book.title
            }}</RouterLink>
            <BookTags :book />
          </th>
          <td v-for="{ label, read, number, edits } in columns.slice(1)" :key="label" :class="{ number }">
            <BookCell
              v-if="edits && !book.gone"
              :value="read(book)"
              :label="`${label} of ${book.title}`"
              :number
              @edit="changing = { book, edit: { [edits]: $event } }"
            />
            <template v-else>{{ read(book) }}</template>
          </td>
        </tr>
      </tbody>
    </table>
    <ShowMore v-model="shown" :of="books.length" />
  </div>
  <ChangeBookDialog v-if="changing" v-bind="changing" @close="changing = undefined" />
</template>

<style scoped>
td {
  max-width: clamp(90px, 10vw, 240px);
  overflow-wrap: break-word;
}
tbody th {
  overflow-wrap: anywhere;
}
.card {
  overflow-x: auto;
}
.number + :not(.number) {
  padding-left: 20px;
}
</style>
