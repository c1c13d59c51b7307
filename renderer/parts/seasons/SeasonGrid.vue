<!-- People by four seasons, filled in place. `only` narrows it to some people, `start` takes the focus, and `actions` adds buttons for the chosen cell. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import { type Season, seasonName, seasonsOf } from '#shared/season'
import type { Grid, Offer } from '#shared/views/seasons'
import { perform } from '../../commands'
import { useSaga } from '../../stores/saga'
import ActivityDialog from './ActivityDialog.vue'
import CellBar from './CellBar.vue'
import CellEditor from './CellEditor.vue'
import { moved, type Spot } from './cursor'
import { useEditing } from './editing'
import { ROW_HEIGHT, useFirstRows } from './first-rows'
import { halfTyped } from './half-typed'
import SeasonCell from './SeasonCell.vue'

const { grid, only, start } = defineProps<{ grid: Grid; only?: ReadonlySet<string>; start?: Spot }>()
const emit = defineEmits<{ routine: [who: string] }>()
const saga = useSaga()
const table = useTemplateRef('table')

const rows = computed(() => grid.rows.filter(({ id }) => only?.has(id) ?? true))
const editing = useEditing(() => rows.value)
const { cursor, typing, form } = editing
const { drawn, waiting } = useFirstRows(
  rows,
  () => rows.value.findIndex(({ id }) => id === cursor.value.who),
  useTemplateRef('rest'),
)
const groups = computed(() =>
  [...new Set(drawn.value.map(({ group }) => group))].map((title) => {
    const members = drawn.value.filter(({ group }) => group === title)
    const routines = members.some(({ cells }) => cells.some(({ status }) => status === 'routine'))
    return { title, members, routines }
  }),
)
const isAt = (who: string, place: number): boolean => cursor.value.who === who && cursor.value.place === place

const cellName = (season: Season, name: string): string => `${saga.label(season)} for ${name}`

const focus = (): Promise<void> =>
  nextTick(() => {
    if (typing.value === undefined && !form.value) table.value?.querySelector<HTMLElement>('.cursor')?.focus()
  })
const go = (spot: Spot = cursor.value): void => {
  editing.select(spot)
  void focus()
}
if (start) go(start)
const step = (key: string): void => go(moved(rows.value, cursor.value, key))

const press = (event: KeyboardEvent): void => {
  const { key, ctrlKey, metaKey, altKey } = event
  // AltGr, which types letters on many keyboards, arrives as Ctrl with Alt.
  const chord = (ctrlKey && !altKey) || metaKey
  const cut = (): void => (editing.copy(), editing.clear())
  const keys: Record<string, () => void> = chord
    ? { c: editing.copy, x: cut, v: editing.paste }
    : { enter: editing.open, f2: editing.open, delete: editing.clear, backspace: editing.clear }
  const action = keys[key.toLowerCase()]
  if (action) action()
  else if (!chord && key.length === 1) editing.type(key.trim())
  else if (!chord && moved(rows.value, cursor.value, key)) step(key)
  else return
  event.preventDefault()
}

const click = (spot: Spot): void => {
  if (isAt(spot.who, spot.place) && typing.value !== undefined) return
  go(spot)
  if (['empty', 'away'].includes(cursor.value.cell?.status ?? '')) editing.type('')
}
const take = (find: () => Promise<Offer | undefined>, then: string): void => {
  editing.take(find, then === 'Form')
  step(then)
}
const closeForm = (): void => {
  form.value = undefined
  go()
}
</script>

<template>
  <div class="card flush">
    <table ref="table" class="table" role="grid" :aria-label="`Seasons of ${grid.year}`">
      <thead>
        <tr>
          <th class="person"><span class="visually-hidden">Who</span></th>
          <th v-for="season in seasonsOf(grid.year)" :key="season">
            {{ seasonName(season, saga.opens) }}
            <span v-if="season < saga.current" class="good">✓ closed</span>
            <span v-else-if="season === saga.current" class="tag">now</span>
          </th>
        </tr>
      </thead>
      <tbody v-for="{ title, members, routines } in groups" :key="title">
        <tr class="band">
          <th colspan="5" scope="rowgroup">
            {{ title }}
            <span v-if="routines" class="muted aside">· grey seasons follow each person’s routine</span>
          </th>
        </tr>
        <tr v-for="{ id: who, name, caption, cells } in members" :key="who">
          <th scope="row">
            <RouterLink class="row-link" :to="`/characters/${who}`" tabindex="-1">{{ name }}</RouterLink>
            <div class="muted aside">{{ caption }}</div>
          </th>
          <td
            v-for="(cell, place) in cells"
            :key="place"
            :class="{ cursor: isAt(who, place), closed: cell.season < saga.current }"
            :tabindex="isAt(who, place) ? 0 : -1"
            @focus="isAt(who, place) || editing.select({ who, place })"
            @keydown.self="press"
            @click="click({ who, place })"
            @dblclick="'activity' in cell && typing === undefined && editing.open()"
          >
            <span class="season-name muted small">{{ seasonName(cell.season, saga.opens) }}</span>
            <CellEditor
              v-if="isAt(who, place) && typing !== undefined"
              :who
              :season="cell.season"
              :label="cellName(cell.season, name)"
              runs-on
              :start="typing"
              :verbs="grid.verbs"
              @take="take"
              @leave="step"
              @blur="typing = undefined"
            />
            <SeasonCell v-else :cell :typed="halfTyped(cellName(cell.season, name))" />
          </td>
        </tr>
      </tbody>
    </table>
    <div v-if="waiting" ref="rest" :style="{ height: `${waiting * ROW_HEIGHT}px` }" />
    <CellBar :editing :routines="!only" @acted="focus" @routine="emit('routine', cursor.who)"
      ><slot name="actions" v-bind="cursor"
    /></CellBar>
    <ActivityDialog
      v-if="form"
      v-bind="form"
      :rows="grid.rows"
      :submit="(filling) => perform('seasons.fill', filling)"
      @close="closeForm"
    />
  </div>
</template>

<style scoped>
table {
  table-layout: fixed;
}
.person {
  width: 15%;
}
thead th {
  position: sticky;
  z-index: 2;
  /* The page's own padding. */
  top: -16px;
  background: var(--card);
  box-shadow: 0 1px var(--line);
}
thead span {
  margin-left: 4px;
  font-weight: 400;
}
th[scope='row'] {
  padding-block: 4px;
  overflow-wrap: anywhere;
}
.aside {
  font-size: 12.5px;
  font-weight: 400;
}
td {
  padding: 4px 6px;
  vertical-align: top;
  outline: none;
  cursor: pointer;
  scroll-margin: 70px 0;
}
td.closed {
  background: color-mix(in srgb, var(--band) 55%, var(--card));
}
td.cursor > :deep(.season-cell) {
  outline: 1px dashed var(--muted);
}
td:focus > :deep(.season-cell) {
  outline: 2px solid var(--accent);
}
.season-name {
  display: none;
}
/* On a phone, each person's seasons stand one under another. */
@media (width < 700px) {
  thead {
    display: none;
  }
  table,
  tbody,
  tr,
  th {
    display: block;
  }
  td {
    display: grid;
    grid-template-columns: 58px minmax(0, 1fr);
    align-items: center;
  }
  .season-name {
    display: block;
  }
}
</style>
