<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { PersonRow } from '#shared/views/sheet'
import { type Column, COLUMNS, grouped, markOf, NAME } from './columns'

const { people } = defineProps<{ people: readonly PersonRow[] }>()
const selected = defineModel<string[]>({ required: true })

const by = shallowRef(NAME)
const descending = ref(false)
const groups = computed(() => grouped(people, by.value, descending.value))
const columns = computed(() => COLUMNS.filter(({ of }) => people.some((one) => of(one) !== '')))

const sortBy = (column: Column): void => {
  descending.value = column === by.value ? !descending.value : Boolean(column.number)
  by.value = column
}

const allSelected = (members: PersonRow[]): boolean => members.every(({ id }) => selected.value.includes(id))
const toggle = (members: PersonRow[]): void => {
  const ids = members.map(({ id }) => id)
  const others = selected.value.filter((id) => !ids.includes(id))
  selected.value = allSelected(members) ? others : [...others, ...ids]
}
</script>

<template>
  <div class="card flush">
    <table class="table" aria-label="Characters">
      <thead>
        <tr>
          <th class="tick"><span class="visually-hidden">Selected</span></th>
          <th
            v-for="column in columns"
            :key="column.label"
            :class="{ number: column.number }"
            :aria-sort="column === by ? (descending ? 'descending' : 'ascending') : undefined"
          >
            <button class="row-link" @click="sortBy(column)">{{ column.label }}</button>
          </th>
        </tr>
      </thead>
      <tbody v-for="{ title, members } in groups" :key="title">
        <tr class="band">
          <td class="tick">
            <input
              type="checkbox"
              :aria-label="`Select all ${title}`"
              :checked="allSelected(members)"
              @change="toggle(members)"
            />
          </td>
          <th scope="rowgroup" :colspan="columns.length">{{ title }}</th>
        </tr>
        <tr v-for="one in members" :key="one.id" :class="{ muted: !one.alive }">
          <td class="tick">
            <input v-model="selected" type="checkbox" :value="one.id" :aria-label="`Select ${one.name}`" />
          </td>
          <th scope="row">
            <RouterLink class="row-link" :to="`/characters/${one.id}`">{{ one.name }}</RouterLink>
            <span v-if="markOf(one)" class="tag plain">{{ markOf(one) }}</span>
          </th>
          <td v-for="column in columns.slice(1)" :key="column.label" :class="{ number: column.number }">
            {{ column.of(one) }}
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.tick {
  width: 36px;
  padding-left: 12px;
}
.tick input {
  display: block;
}
.tag {
  margin-left: 8px;
}
[scope='row'] {
  min-width: 150px;
  overflow-wrap: anywhere;
}
.number + :not(.number) {
  padding-left: 28px;
}
</style>
