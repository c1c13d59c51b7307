<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { BookRow } from '#shared/contract/journal'
import ShowMore from '../../components/ShowMore.vue'
import { type Column, COLUMNS, sorted, TITLE } from './columns'

const { books } = defineProps<{ books: readonly BookRow[] }>()
defineEmits<{ open: [book: BookRow] }>()

const by = shallowRef(TITLE)
const descending = ref(false)
const shown = ref(200)
const rows = computed(() => sorted(books, by.value, descending.value).slice(0, shown.value))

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
            v-for="column in COLUMNS"
            :key="column.label"
            :class="{ number: column.number }"
            :aria-sort="column === by ? (descending ? 'descending' : 'ascending') : undefined"
          >
            <button class="row-link" @click="sortBy(column)">{{ column.label }}</button>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="book in rows" :key="book.id">
          <th scope="row">
            <button class="row-link" :title="book.notes" @click="$emit('open', book)">
              {{ book.title }}
            </button>
            <span v-if="book.copyOf" class="tag plain">copy</span>
          </th>
          <td v-for="{ label, read, number } in COLUMNS.slice(1)" :key="label" :class="{ number }">
            {{ read(book) }}
          </td>
        </tr>
      </tbody>
    </table>
    <ShowMore v-model="shown" :of="books.length" />
  </div>
</template>

<style scoped>
.tag {
  margin-left: 6px;
}
[aria-sort] {
  color: var(--ink);
  white-space: nowrap;
}
[aria-sort='ascending']::after {
  content: ' ↑' / '';
}
[aria-sort='descending']::after {
  content: ' ↓' / '';
}
.number + :not(.number) {
  padding-left: 28px;
}
</style>
