<!-- A row for each Technique and a column for each Form. It is one stop for Tab, and the arrows move within it. -->
<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import { FORMS, shortArt, TECHNIQUES } from '#shared/arts'
import type { Rollable } from '#shared/views/sheet-totals'
import TotalValue from '../../ui/TotalValue.vue'

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -FORMS.length,
  ArrowDown: FORMS.length,
}

defineProps<{ label: string; totals: readonly Rollable[][] }>()
const table = useTemplateRef('table')
const current = ref(0)

const move = (event: KeyboardEvent): void => {
  const step = STEPS[event.key]
  if (!step) return
  event.preventDefault()
  table.value?.querySelectorAll('button')[current.value + step]?.focus()
}
</script>

<template>
  <table ref="table" class="table" :aria-label="label" @keydown="move">
    <thead>
      <tr>
        <td />
        <th v-for="form in FORMS" :key="form" scope="col" class="number" :title="form">
          {{ shortArt(form) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(technique, row) in TECHNIQUES" :key="technique">
        <th scope="row">{{ technique }}</th>
        <td v-for="(total, column) in totals[row]" :key="column" class="number">
          <TotalValue
            :total
            :tabindex="row * FORMS.length + column === current ? 0 : -1"
            @focus="current = row * FORMS.length + column"
          />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.table :is(th, td) {
  padding: 5px 4px;
}
</style>
