<!-- A small titled table whose totals open into their terms. The slot goes beside the title. -->
<script setup lang="ts">
import { type Block, holdsTotals } from '#shared/views/sheet'
import TotalValue from './TotalValue.vue'

defineProps<{ block: Block }>()
</script>

<template>
  <section class="card">
    <header class="row">
      <h2>{{ block.title }}</h2>
      <slot />
    </header>
    <table class="table" :aria-label="block.title">
      <thead v-if="block.headings">
        <tr>
          <th
            v-for="(heading, column) in block.headings"
            :key="column"
            :class="{ number: holdsTotals(block, column) }"
          >
            {{ heading }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, place) in block.rows" :key="place">
          <td v-for="(cell, column) in row" :key="column" :class="{ number: holdsTotals(block, column) }">
            <template v-if="typeof cell === 'string'">{{ cell }}</template>
            <TotalValue v-else :total="cell" :sign="block.signed" />
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="block.note" class="muted small">{{ block.note }}</p>
  </section>
</template>

<style scoped>
.table :is(th, td) {
  padding: 5px 4px;
  overflow-wrap: break-word;
}
p {
  margin-top: 6px;
}
</style>
