<script setup lang="ts">
import type { BuildPreview, Step } from '#shared/build'
import { plain } from '#shared/words'
import TotalValue from '../../ui/TotalValue.vue'

defineProps<{ preview: BuildPreview; step: Step }>()
</script>

<template>
  <section class="card" aria-label="Budgets">
    <table class="table">
      <thead>
        <tr>
          <th>Points</th>
          <th class="number">Left</th>
          <th class="number">Of</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="budget in preview.budgets" :key="budget.id" :class="{ band: budget.step === step }">
          <th scope="row">{{ budget.label }}</th>
          <td class="number" :class="{ bad: budget.left < 0, good: !budget.left }">
            {{ plain(budget.left) }}
          </td>
          <td class="number"><TotalValue :total="budget.allowed" /></td>
        </tr>
      </tbody>
    </table>
    <p class="muted small">Abilities may start at up to <TotalValue :total="preview.abilityCap" />.</p>
  </section>
</template>

<style scoped>
section {
  padding: 4px 6px;
}
tbody th {
  font-weight: 400;
}
p {
  padding: 8px;
}
</style>
