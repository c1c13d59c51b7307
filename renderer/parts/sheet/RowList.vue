<!-- Named rows that always end in a blank one, so that she types on without asking for more. -->
<script setup lang="ts" generic="Row extends { name: string }">
import { nextTick, useTemplateRef, watchEffect } from 'vue'

const { blank } = defineProps<{ title: string; blank: Row; hint?: string }>()
const rows = defineModel<Row[]>({ required: true })
const list = useTemplateRef('list')

watchEffect(() => {
  if (rows.value.at(-1)?.name !== '') rows.value = [...rows.value, { ...blank }]
})

const keys = new WeakMap<Row, number>()
let made = 0
const keyOf = (row: Row): number => keys.get(row) ?? (keys.set(row, ++made), made)

/** Enter goes on from a name to what the row still needs, and otherwise to the next row. */
const goOn = async (event: Event, place: number): Promise<void> => {
  const { target } = event
  if (!(target instanceof HTMLInputElement)) return
  event.preventDefault()
  await nextTick()
  const [row, next] = [...(list.value?.children ?? [])].slice(place)
  const inputs = [...(row?.querySelectorAll('input') ?? [])]
  const wanted = inputs
    .slice(inputs.indexOf(target) + 1)
    .find((one) => one.ariaRequired === 'true' && !one.value)
  ;(wanted ?? next?.querySelector('input'))?.focus()
}
</script>

<template>
  <section class="card">
    <header class="row spread">
      <h2>{{ title }}</h2>
      <span class="muted small">{{ hint }}</span>
    </header>
    <slot name="above" />
    <ul ref="list" class="bare-list">
      <li
        v-for="(row, place) in rows"
        :key="keyOf(row)"
        @keydown.enter.exact="goOn($event, place)"
        @picked="goOn($event, place)"
      >
        <slot :row :number="place + 1" />
        <!-- From the keyboard, emptying the name does the same. -->
        <button
          type="button"
          class="button quiet small"
          tabindex="-1"
          :class="{ unused: place === rows.length - 1 }"
          :aria-label="`Remove ${row.name}`"
          @click="rows = rows.toSpliced(place, 1)"
        >
          ×
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: 6px;
  margin-top: 4px;
}
li:has(.unknown) {
  flex-wrap: wrap;
}

li > :deep(:is(.search-picker, .grows)) {
  flex: 1;
  min-width: 0;
}
li > :deep(:first-child) {
  flex: 1.6;
}
.unused {
  visibility: hidden;
}
</style>
