<script setup lang="ts">
import type { YearEndItem } from '#shared/views/year-end'
import AgingRow from './AgingRow.vue'
import type { Choosing } from './pass'

defineProps<{ pass: Choosing; items: readonly YearEndItem[] }>()
</script>

<template>
  <table class="table" aria-label="Aging rolls">
    <thead>
      <tr>
        <th style="width: 17%">Who</th>
        <th class="number" style="width: 42px">Age</th>
        <th style="width: 66px">Die</th>
        <th style="width: 17%">Modifiers</th>
        <th style="width: 60px">Extra</th>
        <th class="number" style="width: 48px">Total</th>
        <th>Result</th>
        <th v-if="'count' in pass" class="number" style="width: 56px">Counts</th>
      </tr>
    </thead>
    <AgingRow v-for="item in items" :key="item.key" :pass :item />
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
}
</style>
