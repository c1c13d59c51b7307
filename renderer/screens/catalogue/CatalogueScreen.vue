<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { ITEM_KIND_NAMES, ItemKind } from '#shared/catalogue'
import type { CatalogueRow } from '#shared/contract/catalogue'
import { folded, matches } from '#shared/words'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useLookup } from '../../stores/lookup'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'
import ItemDialog from './ItemDialog.vue'

const SOURCES = { book: '', rule: 'house rule', changed: 'changed by you', own: 'yours' }
const NO_FIGURE = 'For the table'

const { find } = defineProps<{ find: string }>()
const lookup = useLookup()
const saga = useSaga()
const { data, error } = useQuery('catalogue.list', () => ({ at: saga.season }))
const search = ref('')
const kind = ref<ItemKind | ''>('')
const onlyOwn = ref(false)
const editing = ref<{ kind: ItemKind; row?: CatalogueRow }>()
watch(
  () => find,
  (text) => (search.value = text),
  { immediate: true },
)

const workings = (row: CatalogueRow): string => (row.workings ? row.workings.join('; ') || NO_FIGURE : '')
const searchable = computed(() =>
  (data.value ?? []).map((row) => ({
    row,
    text: folded([row.item.name, row.figures, row.item.line, workings(row)].join(' ')),
  })),
)
/** Those whose name matches come before those that only mention it. */
const found = computed(() => {
  const rows = searchable.value
    .filter(
      ({ row, text }) =>
        (!onlyOwn.value || row.source === 'own' || row.source === 'changed') && matches(text, search.value),
    )
    .map(({ row }) => row)
  return [...new Set([...rows.filter(({ item }) => matches(item.name, search.value)), ...rows])]
})
const ofKind = (one: ItemKind | ''): CatalogueRow[] => found.value.filter((row) => !one || row.kind === one)
const rows = computed(() => ofKind(kind.value))

const showSaved = (saved: ItemKind, name: string): void => {
  kind.value = saved
  search.value = name
}
</script>

<template>
  <PageHeader
    title="Catalogue"
    caption="What the core book lists, and what you add. Click a name to change it for this saga."
  >
    <RouterLink class="button" to="/rulebooks">Your rulebooks</RouterLink>
    <button class="button primary" @click="editing = { kind: kind || 'traits' }">Add an item</button>
  </PageHeader>
  <div class="row">
    <input
      v-model="search"
      type="search"
      size="30"
      aria-label="Search the catalogue"
      placeholder="Name, figures or effect"
    />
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
        :key="`${kind} ${search}`"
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
            {{ kind ? '' : ITEM_KIND_NAMES[row.kind] }}
            <span v-if="SOURCES[row.source]" class="tag">{{ SOURCES[row.source] }}</span>
          </div>
        </template>
        <template #line="{ row }"
          >{{ row.item.line }}
          <button
            class="link small"
            :aria-label="`Read about ${row.item.name}`"
            @click="lookup.words = row.item.name"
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
    />
  </div>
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
