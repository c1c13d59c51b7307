<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { CatalogueRow } from '#shared/contract/books'
import { alphabetical } from '#shared/words'
import DataTable from '../../ui/DataTable.vue'
import type { Values } from '../../ui/form/values'
import BookCell from './BookCell.vue'
import BookTags from './BookTags.vue'
import ChangeBookDialog from './ChangeBookDialog.vue'
import type { BookColumn } from './columns'

const { books } = defineProps<{ books: readonly CatalogueRow[]; columns: readonly BookColumn[] }>()

const byTitle = computed(() => books.toSorted((a, b) => alphabetical(a.title, b.title)))
const changing = shallowRef<{ book: CatalogueRow; edit: Values }>()
</script>

<template>
  <div class="card">
    <DataTable
      label="Books"
      unfiltered
      :rows="byTitle"
      :columns
      :row-key="(book) => book.id"
      :row-class="(book) => ({ muted: book.gone })"
    >
      <template #title="{ row: book }"
        ><RouterLink class="row-link" :title="book.notes" :to="`/library/book/${book.id}`">{{
          book.title
        }}</RouterLink>
        <BookTags :book
      /></template>
      <template
        v-for="{ label, value, number, edits } in columns.slice(1)"
        :key="label"
        #[label]="{ row: book }"
      >
        <BookCell
          v-if="edits && !book.gone"
          :value="value(book)"
          :label="`${label} of ${book.title}`"
          :number
          @edit="changing = { book, edit: { [edits]: $event } }"
        />
        <template v-else>{{ value(book) }}</template></template
      ></DataTable
    >
  </div>
  <ChangeBookDialog v-if="changing" v-bind="changing" @close="changing = undefined" />
</template>

<style scoped>
.card :deep(td) {
  max-width: clamp(90px, 10vw, 240px);
  overflow-wrap: break-word;
}
</style>
