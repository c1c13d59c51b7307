<!-- A year as it would stand with the orders, each beside what it takes the place of. -->
<script setup lang="ts">
import type { OrderRow, Taken } from '#shared/contract/turns'
import { cellKey } from '#shared/orders'
import { seasonsOf } from '#shared/season'
import type { Grid } from '#shared/views/seasons'
import SeasonCell from '../../parts/seasons/SeasonCell.vue'
import { useSaga } from '../../stores/saga'
import OrderChoice from './OrderChoice.vue'

defineProps<{ grid: Grid; orders: ReadonlyMap<string, OrderRow> }>()
const emit = defineEmits<{ pick: [key: string, pick: Taken] }>()
const saga = useSaga()
</script>

<template>
  <div class="card flush">
    <table class="table" :aria-label="`Orders for ${grid.year}`">
      <thead>
        <tr>
          <th class="person"><span class="visually-hidden">Who</span></th>
          <th v-for="season in seasonsOf(grid.year)" :key="season">{{ saga.label(season) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id: who, name, cells } in grid.rows" :key="who">
          <th scope="row">{{ name }}</th>
          <td
            v-for="cell in cells"
            :key="cell.season"
            :class="{ ordered: orders.has(cellKey({ who, season: cell.season })) }"
          >
            <SeasonCell :cell />
            <OrderChoice
              :order="orders.get(cellKey({ who, season: cell.season }))"
              :cell
              @pick="emit('pick', cellKey({ who, season: cell.season }), $event)"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
table {
  table-layout: fixed;
}
.person {
  width: 12%;
}
tbody :is(th, td) {
  padding: 6px;
  vertical-align: top;
  overflow-wrap: anywhere;
}
td:not(.ordered) {
  background: color-mix(in srgb, var(--band) 55%, var(--card));
}
</style>
