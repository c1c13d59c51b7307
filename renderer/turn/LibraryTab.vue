<script setup lang="ts">
import { computed, ref } from 'vue'
import { type Book, describeBook } from '#shared/book'
import { yearOf } from '#shared/season'
import { alphabetical } from '#shared/words'
import { useQuery } from '../query'
import { useSaga } from '../stores/saga'
import DataTable from '../ui/DataTable.vue'
import ErrorNotice from '../ui/ErrorNotice.vue'
import TotalValue from '../ui/TotalValue.vue'
import PersonTabs from './PersonTabs.vue'
import { useTurn } from './turn'

const saga = useSaga()
const turn = useTurn()
const who = ref(turn.facts.people[0]?.id ?? '')
const { data: catalogue, error } = useQuery('library.catalogue', () => ({}))
const { data: reading } = useQuery('library.reader', () => ({ who: who.value }))

const books = computed(() => {
  const useful = new Map(reading.value?.best.map((one) => [one.book.id, one]))
  const outgrown = new Map(reading.value?.outgrown.map(({ book, why }) => [book.id, why]))
  // The list for a reader has each text once, by its best copy.
  const alike = ({ title, level, quality }: Book): string => `${title} ${level} ${quality}`
  const totals = new Map(reading.value?.best.map(({ book, total }) => [alike(book), total]))
  return (catalogue.value ?? [])
    .map((book) => ({
      ...book,
      total: totals.get(alike(book)),
      remarks: [...(useful.get(book.id)?.warnings ?? []), outgrown.get(book.id) ?? []].flat(),
      held: [
        ...book.loans.map(({ to }) => `Lent to ${to}`),
        ...(turn.supplies.booked[book.id] ?? []).map(({ name, season }) => `${name}, ${saga.label(season)}`),
      ],
    }))
    .sort((a, b) => alphabetical(a.subject, b.subject) || alphabetical(a.title, b.title))
})
</script>

<template>
  <PersonTabs v-model="who" />
  <div class="columns">
    <section class="card">
      <h2>Library</h2>
      <ErrorNotice :error />
      <DataTable
        v-if="books.length"
        label="Books"
        :rows="books"
        :row-key="(book) => book.id"
        :columns="[
          {
            label: 'Book',
            id: 'book',
            heads: true,
            value: (book) => book.title,
            text: (book) => `${book.title} ${book.subject}`,
          },
          { label: 'Booked', id: 'held', value: (book) => book.held.join() },
          { label: 'Xp', id: 'xp', value: (book) => book.total?.value, number: true },
        ]"
      >
        <template #book="{ row }">
          {{ row.title }}
          <p class="muted small aside">
            {{
              [
                row.subject,
                describeBook(row),
                row.copyOf && 'a copy',
                row.ownerName !== 'Covenant' && `${row.ownerName}’s`,
                ...row.remarks,
              ]
                .filter(Boolean)
                .join(' · ')
            }}
          </p>
        </template>
        <template #held="{ row }"
          ><p v-for="held in row.held" :key="held" class="small">{{ held }}</p></template
        >
        <template #xp="{ row }"><TotalValue v-if="row.total" :total="row.total" sign /></template>
      </DataTable>
      <p v-if="books.length" class="muted small">
        Xp is what a season with the book would give {{ turn.nameOf(who) }} now.
      </p>
      <p v-else-if="catalogue" class="muted">The library has no books yet.</p>
    </section>
    <div class="stack">
      <section v-for="({ name, pawns }, place) in turn.supplies.stores" :key="place" class="card">
        <h2>{{ name }}’s vis</h2>
        <table v-if="pawns.length" class="table" :aria-label="`${name}’s vis`">
          <thead>
            <tr>
              <th>Art</th>
              <th class="number">Pawns now</th>
              <th class="number">After the plans of {{ yearOf(saga.current) }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ art, now, planned } in pawns" :key="art">
              <td>{{ art }}</td>
              <td class="number">{{ now }}</td>
              <td class="number" :class="{ bad: planned < 0 }">{{ planned }}</td>
            </tr>
          </tbody>
        </table>
        <p v-else class="muted">None.</p>
      </section>
    </div>
  </div>
</template>

<style scoped>
.aside {
  font-weight: 400;
}
.card > p {
  margin-top: 6px;
}
</style>
