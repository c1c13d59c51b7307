<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { Book, describeBook } from '#shared/book'
import type { LoanRow } from '#shared/contract/books'
import { fieldsOf } from '#shared/fields'
import { run } from '../../commands'
import EmptyState from '../../ui/EmptyState.vue'
import MarkdownText from '../../ui/MarkdownText.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import SecretSelect from '../../parts/handouts/SecretSelect.vue'
import TransactionDialog, { type Transaction } from '../../parts/vis/TransactionDialog.vue'
import BookHistory from './BookHistory.vue'
import ChangeBookDialog from './ChangeBookDialog.vue'

/** The heading and the notes say these already. */
const TOLD = ['title', 'kind', 'subject', 'level', 'quality', 'notes']
const FIELDS = fieldsOf(Book).filter(
  ({ key, list, type, rule }) => !TOLD.includes(key) && !list && !rule && type !== 'group',
)

const { id } = defineProps<{ id: string }>()
const saga = useSaga()
const { data: page, error } = useQuery('library.book', () => ({ id, at: saga.season }))
const book = computed(() => page.value?.book)
const facts = computed(() =>
  FIELDS.map(({ key, label }) => ({
    label,
    value: key === 'owner' ? book.value?.ownerName : book.value?.[key as keyof Book],
  })).filter(({ value }) => value !== undefined),
)
const changing = ref(false)
const transaction = shallowRef<Transaction>()

const takeBack = (loan: LoanRow): Promise<unknown> =>
  run('journal.record', { event: { kind: 'bookReturn', book: id, loan: loan.id }, at: saga.season })
</script>

<template>
  <template v-if="page && book">
    <PageHeader :title="book.title">
      <template #caption>
        <RouterLink to="/library">Library</RouterLink> · {{ book.subject }} · {{ describeBook(book) }}
        {{ book.copyOf ? '· a copy' : '' }}
      </template>
      <template v-if="!book.gone">
        <button
          class="button"
          @click="transaction = { event: { kind: 'bookLoan', book: id }, fixed: ['book'] }"
        >
          Lend
        </button>
        <button class="button" @click="transaction = { event: { kind: 'bookTrade', gives: [id] } }">
          Trade
        </button>
        <button
          class="button"
          @click="transaction = { event: { kind: 'bookLoss', book: id }, fixed: ['book'] }"
        >
          Record a loss
        </button>
        <button class="button primary" @click="changing = true">Change</button>
      </template>
    </PageHeader>
    <p v-if="book.gone" class="notice">
      Gone since {{ saga.label(book.gone.season) }}. {{ book.gone.fate }}.
    </p>
    <p v-for="loan in book.loans" :key="loan.id" class="notice row spread">
      <span>
        On loan to <b>{{ loan.to }}</b> since {{ saga.label(loan.since)
        }}{{ loan.due ? `, due back in ${saga.label(loan.due)}` : '' }}.
      </span>
      <button class="button small" @click="takeBack(loan)">Mark as returned</button>
    </p>
    <div class="columns">
      <BookHistory :page />
      <div class="stack">
        <section class="card stack tight">
          <h2>The book</h2>
          <dl>
            <template v-for="{ label, value } in [...facts, ...page.facts]" :key="label">
              <dt class="muted">{{ label }}</dt>
              <dd>{{ value }}</dd>
            </template>
          </dl>
          <MarkdownText v-if="book.notes" :text="book.notes" />
          <div v-if="page.actions.length" class="row">
            <button
              v-for="{ label, event } in page.actions"
              :key="label"
              class="button small"
              @click="transaction = { event, fixed: ['book'] }"
            >
              {{ label }}
            </button>
          </div>
        </section>
        <section class="card stack tight">
          <h2>In the players’ handouts</h2>
          <label class="row spread"
            >The book and its copies <SecretSelect :id="book.copyOf ?? id" what="book"
          /></label>
          <label v-if="book.notes" class="row spread"
            >Its notes <SecretSelect :id="book.copyOf ?? id" what="bookNotes"
          /></label>
        </section>
        <section v-if="page.copies.length > 1" class="card">
          <h2>The original and its copies</h2>
          <ul class="bare-list stack tight">
            <li v-for="copy in page.copies" :key="copy.id">
              <b v-if="copy.id === id">{{ copy.label }} (this book)</b>
              <RouterLink v-else :to="`/library/book/${copy.id}`">{{ copy.label }}</RouterLink>
              <p class="muted small">{{ describeBook(copy) }}{{ copy.gone ? ` · ${copy.gone.fate}` : '' }}</p>
            </li>
          </ul>
        </section>
        <section v-if="page.boundWith.length" class="card">
          <h2>Bound with</h2>
          <ul class="bare-list stack tight">
            <li v-for="text in page.boundWith" :key="text.id">
              <RouterLink :to="`/library/book/${text.id}`">{{ text.title }}</RouterLink>
              <p class="muted small">{{ text.subject }} · {{ describeBook(text) }}</p>
            </li>
          </ul>
        </section>
      </div>
    </div>
    <ChangeBookDialog v-if="changing" :book @close="changing = false" />
    <TransactionDialog v-if="transaction" v-bind="transaction" @close="transaction = undefined" />
  </template>
  <template v-else-if="error">
    <PageHeader title="Library" />
    <EmptyState title="Not in the library" :text="error">
      <RouterLink class="button" to="/library">Back to the catalogue</RouterLink>
    </EmptyState>
  </template>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 4px 14px;
  overflow-wrap: anywhere;
}
</style>
