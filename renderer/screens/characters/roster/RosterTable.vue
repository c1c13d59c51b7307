<script setup lang="ts">
import { computed } from 'vue'
import type { PersonRow } from '#shared/views/sheet'
import DataTable from '../../../ui/DataTable.vue'
import { bandOf, byKind, COLUMNS, markOf } from './columns'

const { people } = defineProps<{ people: readonly PersonRow[] }>()
const selected = defineModel<string[]>({ required: true })

const rows = computed(() => byKind(people))
const columns = computed(() => COLUMNS.filter(({ value }) => people.some((one) => value?.(one) !== '')))

const allSelected = (members: PersonRow[]): boolean => members.every(({ id }) => selected.value.includes(id))
const toggle = (members: PersonRow[]): void => {
  const ids = members.map(({ id }) => id)
  const others = selected.value.filter((id) => !ids.includes(id))
  selected.value = allSelected(members) ? others : [...others, ...ids]
}
</script>

<template>
  <div class="card flush">
    <DataTable
      label="Characters"
      unfiltered
      :rows
      :columns
      :band="bandOf"
      :row-key="(one) => one.id"
      :row-class="(one) => ({ muted: !one.alive })"
    >
      <template #band="{ title, rows: members }"
        ><label class="check">
          <input
            type="checkbox"
            :aria-label="`Select all ${title}`"
            :checked="allSelected(members)"
            @change="toggle(members)"
          />{{ title }}</label
        ></template
      >
      <template #tick="{ row }"
        ><input v-model="selected" type="checkbox" :value="row.id" :aria-label="`Select ${row.name}`"
      /></template>
      <template #name="{ row }"
        ><RouterLink class="row-link" :to="`/characters/${row.id}`">{{ row.name }}</RouterLink>
        <span v-if="markOf(row)" class="tag plain">{{ markOf(row) }}</span></template
      ></DataTable
    >
  </div>
</template>

<style scoped>
input {
  display: block;
  margin-left: 4px;
}
.check {
  gap: 16px;
  min-height: 0;
}
.tag {
  margin-left: 8px;
}
</style>
