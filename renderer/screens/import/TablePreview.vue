<!-- A table's own cells, each open to correction, beside what each row was read as. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import {
  type Correction,
  type Fate,
  type Meaning,
  MEANINGS,
  TABLE_KINDS,
  type TableKind,
  type TableReview,
} from '#shared/contract/imports'
import { placeOf, valueOf } from './inputs'

const { table, correction } = defineProps<{ table: TableReview; correction: Correction }>()
const emit = defineEmits<{ correct: [correction: Correction] }>()

const PAGE = 60
const TAGS: Partial<Record<Fate, string>> = { known: 'Already there', changed: 'Changed' }

const limit = ref(PAGE)
/** The opening rows, and any further down that need the GM or have had her hand. */
const rows = computed(() => {
  const touched = new Set([
    ...Object.keys(correction.cells ?? {}).map((key) => parseInt(key)),
    ...(correction.asNotes ?? []),
  ])
  return table.rows
    .map((row, at) => ({ ...row, at }))
    .filter(({ at, fate }) => at < limit.value || fate === 'problem' || touched.has(at))
    .slice(0, limit.value + PAGE)
})
const widths = computed(() =>
  table.columns.map((_, column) =>
    Math.min(30, Math.max(2, ...rows.value.map(({ cells }) => cells[column]?.length ?? 0))),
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
    <div class="scroll">
      <table class="table">
        <thead>
          <tr>
            <th class="number">Line</th>
            <th v-for="({ heading, meaning }, column) in table.columns" :key="column">
              <span class="heading">{{ heading }}</span>
              <select
                :value="meaning"
                :aria-label="`Meaning of ${heading || `column ${column + 1}`}`"
                @change="setMeaning(column, $event)"
              >
                <option v-for="choice in table.choices" :key="choice" :value="choice">
                  {{ MEANINGS[choice] }}
                </option>
              </select>
            </th>
            <th class="reading">Understood as</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ at, line, cells, fate, reading } in rows" :key="at" :class="fate">
            <td class="number muted small">{{ line }}</td>
            <td v-for="(cell, column) in cells" :key="column">
              <input
                :value="cell"
                :style="{ minWidth: `${(widths[column] ?? 0) * 0.8 + 2}ch` }"
                :aria-label="`Line ${line}, ${table.columns[column]?.heading || `column ${column + 1}`}`"
                @change="setCell(at, column, $event)"
              />
            </td>
            <td class="reading">
              <span v-if="TAGS[fate]" class="tag plain">{{ TAGS[fate] }}</span>
              {{ reading }}
              <button v-if="fate === 'problem' || isNoted(at)" class="link" @click="toggleNote(at)">
                {{ isNoted(at) ? 'Read it after all' : 'Keep as a note' }}
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="rows.length < table.rows.length" class="muted">
      {{ rows.length }} of {{ table.rows.length }} rows are shown.
      <button class="link" @click="limit += 4 * PAGE">Show more</button>
    </p>
  </div>
</template>

<style scoped>
.scroll {
  overflow-x: auto;
}
.table {
  font-size: 12.5px;
}
.table :is(th, td) {
  padding: 1px 3px;
}
th {
  vertical-align: bottom;
}
.heading {
  display: block;
  padding-left: 5px;
}
th select {
  min-height: 26px;
  margin: 2px 0 4px;
  padding: 0 2px;
  color: var(--ink);
  font-weight: 400;
  max-width: none;
  field-sizing: content;
}
td input {
  width: 100%;
  min-height: 26px;
  padding: 0 5px;
  border-color: transparent;
  background: none;
  text-overflow: ellipsis;
}
td input:is(:hover, :focus) {
  border-color: var(--line-strong);
  background: var(--raised);
}
/* In view however wide the table is. */
.table .reading {
  position: sticky;
  right: 0;
  width: 30%;
  min-width: 250px;
  padding: 3px 8px;
  background: var(--band);
}
.passed,
.note {
  color: var(--muted);
}
.table .problem > * {
  background: var(--accent-soft);
}
</style>
