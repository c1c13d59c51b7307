<!-- Named totals, such as fast casting and Concentration, or what someone writes and teaches at. -->
<script setup lang="ts">
import type { TotalGroup } from '#shared/views/sheet-totals'
import TotalValue from '../../ui/TotalValue.vue'

defineProps<{ group: TotalGroup }>()
</script>

<template>
  <section class="card">
    <h2>{{ group.title }}</h2>
    <table class="table" :aria-label="group.title">
      <tbody>
        <tr v-for="total in group.totals" :key="total.label">
          <th scope="row">{{ total.label }}</th>
          <td class="number"><TotalValue :total :sign="Boolean(total.rolling)" /></td>
        </tr>
      </tbody>
    </table>
    <p v-if="group.note" class="muted small">{{ group.note }}</p>
  </section>
</template>

<style scoped>
.table :is(th, td) {
  padding: 5px 4px;
  font-weight: 400;
}
p {
  margin-top: 6px;
}
</style>
