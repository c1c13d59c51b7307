<!-- The seasons, books or other entries that a program's file brings, folded away unless one is at fault. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ListReview } from '#shared/contract/imports'
import { counted } from '#shared/words'
import { placeOf } from './inputs'

const { list } = defineProps<{ list: ListReview }>()

const PAGE = 100
const limit = ref(PAGE)
const faults = computed(() => list.rows.filter(({ fate }) => fate === 'problem'))
const rows = computed(() =>
  faults.value.length ? faults.value : list.rows.filter(({ fate }) => fate !== 'passed'),
)
</script>

<template>
  <details v-if="rows.length" :open="faults.length > 0">
    <summary>{{ counted(rows.length, list.one, list.many) }}{{ faults.length ? ' to mend' : '' }}</summary>
    <table class="table small">
      <thead>
        <tr>
          <th>From</th>
          <th>Understood as</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, at) in rows.slice(0, limit)" :key="at">
          <td class="muted nowrap">{{ placeOf(row) }}</td>
          <td :class="{ bad: row.fate === 'problem' }">
            <span v-if="row.fate === 'known'" class="tag plain">Already there</span>
            {{ row.reading }}
          </td>
        </tr>
      </tbody>
    </table>
    <button v-if="rows.length > limit" class="link" @click="limit += 4 * PAGE">Show more</button>
  </details>
</template>

<style scoped>
td:last-child {
  width: 100%;
}
</style>
