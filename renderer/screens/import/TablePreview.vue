<!-- A table's own cells, each open to correction, beside what each row was read as. -->
<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import {
  type Correction,
  type Meaning,
  MEANINGS,
  TABLE_KINDS,
  type TableKind,
  type TableReview,
} from '#shared/contract/imports'
import DataTable from '../../ui/DataTable.vue'
import { needsHer, useCard } from './card'
import { placeOf, valueOf } from './inputs'
import VerdictNote from './VerdictNote.vue'

const { table, correction } = defineProps<{ table: TableReview; correction: Correction }>()
const emit = defineEmits<{ correct: [correction: Correction] }>()

const { pointed } = useCard()

/** So many rows are seen without scrolling. */
const IN_VIEW = 12
/** The doubtful rows further down come first, and stay there as she mends them. */
const leading = shallowRef(new Set<number>())
watch(
  () => [table.kind, ...table.columns.map(({ meaning }) => meaning)].join(),
  () =>
    (leading.value = new Set(table.rows.flatMap((row, at) => (at >= IN_VIEW && needsHer(row) ? at : [])))),
  { immediate: true },
)
const rows = computed(() =>
  table.rows
    .map((row, at) => ({ ...row, at }))
    .sort((a, b) => Number(leading.value.has(b.at)) - Number(leading.value.has(a.at))),
)
const widths = computed(() =>
  table.columns.map((_, column) =>
    Math.min(
      30,
      table.rows.reduce((most, { cells }) => Math.max(most, cells[column]?.length ?? 0), 2),
    ),
  ),
)

const set = (change: Correction): void => emit('correct', { ...correction, ...change })
const setKind = (event: Event): void => set({ table: valueOf(event) as TableKind, meanings: {} })
const setMeaning = (column: number, event: Event): void =>
  set({ meanings: { ...correction.meanings, [column]: valueOf(event) as Meaning } })
const setCell = (row: number, column: number, event: Event): void =>
  set({ cells: { ...correction.cells, [`${row}:${column}`]: valueOf(event) } })
const isNoted = (row: number): boolean => correction.asNotes?.includes(row) ?? false
const toggleNote = (row: number, noted = correction.asNotes ?? []): void =>
  set({ asNotes: isNoted(row) ? noted.filter((one) => one !== row) : [...noted, row] })
</script>

<template>
  <div class="stack tight">
    <label class="row">
      <span class="muted">{{ placeOf(table) }} and on, read as</span>
      <select :value="table.kind" aria-label="Kind of table" @change="setKind">
        <option v-for="(label, kind) in TABLE_KINDS" :key="kind" :value="kind">{{ label }}</option>
      </select>
    </label>
    <DataTable
      class="cells"
      label="Rows as read"
      :rows
      :row-key="(row) => row.at"
      :row-class="(row) => [row.fate, { doubtful: row.doubts }]"
      :columns="[
        { label: 'Line', value: (row) => row.line, number: true, class: 'muted small' },
        ...table.columns.map(({ heading }, column) => ({
          label: heading,
          id: `${column}`,
          text: (row: { cells: string[] }) => row.cells[column],
        })),
        { label: 'Understood as', id: 'reading', value: (row) => row.reading, class: 'reading' },
      ]"
    >
      <template v-for="({ heading, meaning }, column) in table.columns" :key="column" #[`heading-${column}`]>
        <span class="heading">{{ heading }}</span>
        <select
          :value="meaning"
          :aria-label="`Meaning of ${heading || `column ${column + 1}`}`"
          @change="setMeaning(column, $event)"
        >
          <option v-for="choice in table.choices" :key="choice" :value="choice">
            {{ MEANINGS[choice] }}
          </option>
        </select></template
      >
      <template
        v-for="({ heading }, column) in table.columns"
        :key="column"
        #[column]="{ row: { at, line, file, cells, unsure } }"
      >
        <input
          :value="cells[column]"
          :style="{ minWidth: `${(widths[column] ?? 0) * 0.8 + 2}ch` }"
          :aria-label="`Line ${line}, ${heading || `column ${column + 1}`}`"
          :class="unsure?.[column]"
          :aria-description="unsure?.[column]"
          @focus="pointed = { file, line, words: cells[column] }"
          @change="setCell(at, column, $event)"
      /></template>
      <template #reading="{ row }">
        <VerdictNote :verdict="row">
          <button
            v-if="(needsHer(row) && !row.differences) || isNoted(row.at)"
            class="link"
            @click="toggleNote(row.at)"
          >
            {{ isNoted(row.at) ? 'Read it after all' : 'Keep as a note' }}
          </button>
        </VerdictNote>
      </template>
    </DataTable>
  </div>
</template>

<style scoped>
.cells {
  font-size: 12.5px;
}
.cells :deep(.table :is(th, td)) {
  padding: 1px 3px;
}
.cells :deep(th) {
  vertical-align: bottom;
}
.heading {
  display: block;
  padding-left: 5px;
}
select {
  min-height: 26px;
  margin: 2px 0 4px;
  padding: 0 2px;
  color: var(--ink);
  font-weight: 400;
  max-width: none;
  field-sizing: content;
}
input {
  width: 100%;
  min-height: 26px;
  padding: 0 5px;
  border-color: transparent;
  background: none;
  text-overflow: ellipsis;
}
input:is(:hover, :focus) {
  border-color: var(--line-strong);
  background: var(--raised);
}
input.doubtful,
input.unread {
  border-color: var(--warn);
  background: var(--raised);
}
input.unread {
  border-color: var(--accent);
  border-style: dashed;
}
/* In view however wide the table is. */
.cells :deep(.table .reading) {
  position: sticky;
  right: 0;
  width: 30%;
  min-width: 250px;
  padding: 3px 8px;
  background: var(--band);
  box-shadow: inset 2px 0 var(--line-strong);
}
.cells :deep(:is(.passed, .note)) {
  color: var(--muted);
}
.cells :deep(.table .problem > *) {
  background: var(--accent-soft);
}
.cells :deep(.table .doubtful:not(.problem) > *) {
  background: var(--warn-soft);
}
</style>
