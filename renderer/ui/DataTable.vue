<!--
  Any list of rows: sorted by its headings, filtered as she types, and walked with the arrow keys. A column's
  cells are drawn by the slot of its `id`, its heading by `heading-<id>`, and a line under a row by `note`.
-->
<script setup lang="ts" generic="Row extends object">
import { computed, useTemplateRef } from 'vue'
import { useLongList } from './long-list'
import { type Column, idOf, textOf, useOrderedRows } from './table'

/** So many rows can be read through without a filter. */
const FEW = 20

const props = defineProps<{
  label: string
  rows: readonly Row[]
  /** A column that is false is left out. */
  columns: readonly (Column<Row> | false)[]
  /** Without it, a row is known by its place in `rows`. */
  rowKey?: (row: Row) => string | number
  rowClass?: (row: Row) => unknown
  /** The title of the band that a row stands under. Bands keep their order when the rows are sorted. */
  band?: (row: Row) => string
  hasNote?: (row: Row) => unknown
  /** The screen has a search of its own, or needs none, so the table shows no filter. */
  unfiltered?: boolean
  /** A list whose headings are for screen readers only. */
  bare?: boolean
  /** It scrolls within this many pixels. Otherwise only a long one does, within the window's height. */
  height?: number
}>()
defineSlots<
  { band?(props: { title: string; rows: Row[] }): unknown } & {
    [column: string]: (props: { row: Row; previous?: Row; title: string; rows: Row[] }) => unknown
  }
>()

const columns = computed(() => props.columns.filter((column) => column !== false))
const { ordered, filter, sortOf, sortBy } = useOrderedRows(() => props.rows, columns)

type Line = {
  id: string
  kind: 'band' | 'row' | 'note'
  row: Row
  title: string
  rows: Row[]
  previous?: Row
}
const lines = computed(() => {
  const bands = new Map(props.rows.map((row) => [props.band?.(row) ?? '', [] as typeof ordered.value]))
  for (const one of ordered.value) bands.get(props.band?.(one.row) ?? '')?.push(one)
  return [...bands].flatMap(([title, members]) => {
    const rows = members.map(({ row }) => row)
    return members.flatMap(({ row, index }, place) => {
      const key = props.rowKey?.(row) ?? index
      const kinds = [title && !place && 'band', 'row', props.hasNote?.(row) && 'note'].filter(Boolean)
      return (kinds as Line['kind'][]).map((kind): Line => ({
        id: `${kind} ${kind === 'band' ? title : key}`,
        kind,
        row,
        title,
        rows,
        previous: rows[place - 1],
      }))
    })
  })
})

const scroller = useTemplateRef('scroller')
const { long, drawn, rest, measure, walk, follow, toTop, overflows } = useLongList(lines, scroller)
const sortable = (column: Column<Row>): boolean => Boolean(column.value) && !props.bare
const classOf = ({ number, class: own }: Column<Row>, row: Row): unknown => [
  { number },
  typeof own === 'function' ? own(row) : own,
]
</script>

<template>
  <div class="data-table">
    <div v-if="!unfiltered && (rows.length > FEW || filter)" class="row filter no-print">
      <input
        v-model="filter"
        type="search"
        :aria-label="`Filter: ${label}`"
        placeholder="Filter"
        @input="toTop"
        @keydown.enter.prevent
      />
      <span class="muted small" role="status"
        >{{ filter ? `${ordered.length} of ` : '' }}{{ rows.length }} rows</span
      >
    </div>
    <div
      ref="scroller"
      class="scroller"
      :class="{ long }"
      :style="{ maxHeight: height && `${height}px` }"
      :tabindex="overflows ? 0 : undefined"
      @keydown="walk"
      @focusin="follow"
    >
      <table class="table" :aria-label="label" :aria-rowcount="long ? lines.length + 1 : undefined">
        <thead :class="{ 'visually-hidden': bare }">
          <tr :aria-rowindex="long ? 1 : undefined">
            <th
              v-for="column in columns"
              :key="idOf(column)"
              scope="col"
              :class="[{ number: column.number }, column.id]"
              :style="column.width && { width: column.width }"
              :aria-sort="sortOf(column)"
            >
              <slot :name="`heading-${column.id}`" v-bind="lines[0]!">
                <button
                  v-if="sortable(column)"
                  type="button"
                  class="row-link"
                  @click="(sortBy(column), toTop())"
                >
                  {{ column.label }}
                </button>
                <span v-else :class="{ 'visually-hidden': column.unheaded }">{{ column.label }}</span>
              </slot>
            </th>
          </tr>
        </thead>
        <tbody>
          <template v-for="{ line, place, gap } in drawn" :key="line.id">
            <tr v-if="gap" aria-hidden="true" :style="{ height: `${gap}px` }" />
            <tr
              :ref="measure"
              :data-index="place"
              :aria-rowindex="long ? place + 2 : undefined"
              :class="
                line.kind === 'band'
                  ? 'band'
                  : [rowClass?.(line.row), { noted: line.kind === 'row' && hasNote?.(line.row) }]
              "
              tabindex="-1"
            >
              <th v-if="line.kind === 'band'" scope="colgroup" :colspan="columns.length">
                <slot name="band" v-bind="line">{{ line.title }}</slot>
              </th>
              <td v-else-if="line.kind === 'note'" :colspan="columns.length">
                <slot name="note" v-bind="line" />
              </td>
              <component
                :is="column.heads ? 'th' : 'td'"
                v-for="column in columns"
                v-else
                :key="idOf(column)"
                :scope="column.heads ? 'row' : undefined"
                :class="classOf(column, line.row)"
                :style="bare && { width: column.width }"
              >
                <slot v-if="$slots[idOf(column)]" :name="idOf(column)" v-bind="line" />
                <template v-else>{{ textOf(column, line.row) }}</template>
              </component>
            </tr>
          </template>
          <tr v-if="rest" aria-hidden="true" :style="{ height: `${rest}px` }" />
        </tbody>
      </table>
    </div>
    <p v-if="filter && !ordered.length" class="muted filter">Nothing matches. Try fewer words.</p>
  </div>
</template>

<style>
.data-table {
  min-width: 0;
}
.data-table > .filter {
  padding: 6px 8px;
}
.data-table > .filter > input {
  min-height: 26px;
  padding-block: 2px;
}
@media screen {
  .data-table > .scroller {
    position: relative;
    overflow: auto;
    overflow-anchor: none;
    scroll-padding-top: 32px;
    outline-offset: -2px;
  }
  .data-table > .long {
    max-height: max(320px, 100vh - 250px);
  }
  .data-table thead:not(.visually-hidden) th {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--card);
    box-shadow: inset 0 -1px var(--line);
  }
}
/* It leads the eye along a row in a wide window. */
:where(.data-table tbody tr:hover) {
  background: color-mix(in srgb, var(--band) 50%, transparent);
}
.data-table tr:focus-visible {
  outline-offset: -2px;
}
.data-table .number + :not(.number) {
  padding-left: 20px;
}
.data-table :is([scope='row'], .wraps) {
  min-width: 110px;
  overflow-wrap: anywhere;
}
.data-table [scope='row'] .small {
  font-weight: 400;
}
.data-table .noted > * {
  padding-bottom: 0;
  border-bottom: 0;
}
.data-table.top tbody :is(th, td) {
  vertical-align: top;
}
</style>
