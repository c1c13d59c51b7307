<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { FORMS, TECHNIQUES } from '#shared/arts'
import { ITEM_KIND_NAMES, ItemKind } from '#shared/catalogue'
import type { CatalogueRow } from '#shared/contract/catalogue'
import { isPrintedIn, type RulebookId, RULEBOOK_IDS, RULEBOOKS, shortTitle } from '#shared/rulebooks'
import { folded } from '#shared/words'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useLookup } from '../../stores/lookup'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'
import { withinLevels } from '../../ui/narrowing'
import BooksDialog from './BooksDialog.vue'
import ItemDialog from './ItemDialog.vue'

const SOURCES = { book: '', rule: 'house rule', changed: 'changed by you', own: 'yours' }
const NO_FIGURE = 'For the table'

const { find } = defineProps<{ find: string }>()
const lookup = useLookup()
const saga = useSaga()
const { data: books } = useQuery('catalogue.books', () => ({ at: saga.season }))
/** The saga's own books, all of them, or one. */
const book = ref<RulebookId | 'saga' | 'all'>('saga')
const { data, error } = useQuery('catalogue.list', () => ({
  everyBook: book.value !== 'saga',
  at: saga.season,
}))
const technique = ref('')
const form = ref('')
const levels = ref('')
const route = useRoute()
const router = useRouter()
/** It is in the address, so that the saga's menu and the search can open it. */
const choosing = computed({
  get: () => 'books' in route.query,
  set: (open) => void router.replace({ query: { ...route.query, books: open ? null : undefined } }),
})
const search = ref('')
const kind = ref<ItemKind | ''>('')
const onlyOwn = ref(false)
const editing = ref<{ kind: ItemKind; row?: CatalogueRow }>()
watch(
  () => find,
  (text) => {
    search.value = text
    // What a search or a link asks for may be in any book.
    if (text) book.value = 'all'
  },
  { immediate: true },
)

const workings = (row: CatalogueRow): string => (row.workings ? row.workings.join('; ') || NO_FIGURE : '')
const searchable = computed(() =>
  (data.value ?? []).map((row) => ({
    row,
    name: ` ${folded(row.item.name)}`,
    text: ` ${folded([row.item.name, row.figures, row.item.line, workings(row)].join(' '))}`,
  })),
)
const filtered = computed(() => {
  const [one, fitsLevel] = [book.value, withinLevels(levels.value)]
  const isOfArts = ({ item }: CatalogueRow): boolean =>
    'technique' in item
      ? [item.technique, ''].includes(technique.value) &&
        [item.form, ''].includes(form.value) &&
        fitsLevel(item.level)
      : !technique.value && !form.value && !levels.value
  return searchable.value.filter(
    ({ row }) =>
      (!onlyOwn.value || row.source === 'own' || row.source === 'changed') &&
      (one === 'saga' || one === 'all' || isPrintedIn(row.printed, [one])) &&
      isOfArts(row),
  )
})
/** Those whose name matches come before those that only mention it. */
const found = computed(() => {
  const words = folded(search.value).split(' ')
  const fits = (text: string): boolean => words.every((word) => text.includes(` ${word}`))
  const rows = filtered.value.filter(({ text }) => fits(text))
  return [...new Set([...rows.filter(({ name }) => fits(name)), ...rows])].map(({ row }) => row)
})
const ofKind = (one: ItemKind | ''): CatalogueRow[] => found.value.filter((row) => !one || row.kind === one)
const rows = computed(() => ofKind(kind.value))

const isAside = ({ printed, source }: CatalogueRow): boolean =>
  source === 'book' && Boolean(books.value) && !isPrintedIn(printed, books.value ?? [])

const showSaved = (saved: ItemKind, name: string): void => {
  kind.value = saved
  search.value = name
}
</script>

<template>
  <PageHeader
    title="Catalogue"
    caption="What the books list, and what you add. Click a name to change it for this saga."
  >
    <button v-if="books" class="button" @click="choosing = true">
      This saga’s books: {{ books.length }} of {{ RULEBOOK_IDS.length }}
    </button>
    <RouterLink v-if="kind === 'spells' || kind === 'guidelines'" class="button" to="/covenant/design-a-spell"
      >Design a spell</RouterLink
    >
    <RouterLink class="button" to="/rulebooks">Your rulebooks</RouterLink>
    <button class="button primary" @click="editing = { kind: kind || 'traits' }">Add an item</button>
  </PageHeader>
  <div class="row">
    <input
      v-model="search"
      type="search"
      size="22"
      aria-label="Search the catalogue"
      placeholder="Name, figures or effect"
    />
    <select v-model="book" aria-label="Book">
      <option value="saga">This saga’s books</option>
      <option value="all">Every book</option>
      <option v-for="(title, one) in RULEBOOKS" :key="one" :value="one">{{ title }}</option>
    </select>
    <select v-model="technique" aria-label="Technique">
      <option value="">Any Technique</option>
      <option v-for="art in TECHNIQUES" :key="art">{{ art }}</option>
    </select>
    <select v-model="form" aria-label="Form">
      <option value="">Any Form</option>
      <option v-for="art in FORMS" :key="art">{{ art }}</option>
    </select>
    <input v-model="levels" size="10" aria-label="Level" placeholder="Level: 10-20" />
    <label class="check"><input v-model="onlyOwn" type="checkbox" />Only mine</label>
  </div>
  <ErrorNotice :error />
  <div v-if="data" class="catalogue">
    <div class="card kinds" role="group" aria-label="Kinds of item">
      <button
        v-for="one in ['', ...ItemKind.options] as const"
        :key="one"
        :aria-pressed="kind === one"
        @click="kind = one"
      >
        {{ one ? ITEM_KIND_NAMES[one] : 'Everything' }} <span class="small">{{ ofKind(one).length }}</span>
      </button>
    </div>
    <section v-if="rows.length" class="card flush">
      <DataTable
        :key="`${kind} ${search} ${book} ${technique} ${form} ${levels}`"
        class="top"
        label="Items"
        unfiltered
        :rows
        :row-key="(row) => `${row.kind} ${row.item.name}`"
        :columns="[
          { label: 'Name', id: 'name', value: (row) => row.item.name, heads: true, width: '27%' },
          { label: 'Figures', value: (row) => row.figures, class: 'wraps', width: '27%' },
          { label: 'What it does', id: 'line', class: 'wraps' },
        ]"
      >
        <template #name="{ row }">
          <button class="row-link" @click="editing = { kind: row.kind, row }">{{ row.item.name }}</button>
          <div class="muted small">
            {{
              [!kind && ITEM_KIND_NAMES[row.kind], row.printed.book && shortTitle(row.printed.book)]
                .filter(Boolean)
                .join(' · ')
            }}
            <span v-if="isAside(row)" class="tag">not in this saga</span>
            <span v-if="SOURCES[row.source]" class="tag">{{ SOURCES[row.source] }}</span>
          </div>
        </template>
        <template #line="{ row }"
          >{{ row.item.line }}
          <button
            class="link small"
            :aria-label="`Read about ${row.item.name}`"
            @click="lookup.question = { words: row.item.name, kind: row.kind }"
          >
            Read
          </button>
          <div v-if="row.workings" class="small" :class="row.workings.length ? 'good' : 'muted'">
            {{ workings(row) }}
          </div></template
        ></DataTable
      >
    </section>
    <EmptyState
      v-else
      title="Nothing matches"
      text="Try fewer words or another kind, or add the item yourself."
    >
      <button v-if="book !== 'all'" class="button" @click="book = 'all'">Look in every book</button>
    </EmptyState>
  </div>
  <BooksDialog v-if="choosing && books" :books @close="choosing = false" />
  <ItemDialog v-if="editing" v-bind="editing" @saved="showSaved" @close="editing = undefined" />
</template>

<style scoped>
.catalogue {
  display: grid;
  grid-template-columns: 200px minmax(0, 1fr);
  align-items: start;
  gap: var(--gap);
}
.kinds {
  display: grid;
  padding: 4px;
}
.kinds > button {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 8px;
  padding: 5px 8px;
  border: 0;
  border-radius: 4px;
  background: none;
  text-align: left;
}
.kinds > button:hover {
  background: var(--band);
}
.kinds > button[aria-pressed='true'] {
  background: var(--accent-soft);
  font-weight: 600;
}
</style>
