<script setup lang="ts">
import type { Budget } from '#shared/contract/covenant'
import TotalValue from '../../ui/TotalValue.vue'

defineProps<{ budget: Budget }>()
</script>

<template>
  <section class="card" aria-label="A year’s spending">
    <h2>A year’s spending</h2>
    <table class="table">
      <thead>
        <tr>
          <th>On</th>
          <th class="number">Cost</th>
          <th class="number">Saved</th>
          <th class="number">Pounds</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, gross, saved, net } in budget.categories" :key="name">
          <td>{{ name }}</td>
          <td class="number"><TotalValue :total="gross" /></td>
          <td class="number"><TotalValue v-if="saved.terms.length" :total="saved" /></td>
          <td class="number">{{ net }}</td>
        </tr>
        <tr>
          <th scope="row" colspan="3">In all, with inflation and tithes</th>
          <td class="number"><TotalValue :total="budget.spending" /></td>
        </tr>
      </tbody>
    </table>
  </section>
</template>
