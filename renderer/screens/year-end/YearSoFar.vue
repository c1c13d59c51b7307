<script setup lang="ts">
import { computed } from 'vue'
import type { YearEndPreview } from '#shared/views/year-end'
import { counted, signed } from '#shared/words'

const { preview } = defineProps<{ preview: YearEndPreview }>()

const figures = computed(() => {
  const { xp, raised, harvested, spent, books } = preview.report.tally
  return {
    'Experience gained': xp,
    'Scores raised': raised,
    'Vis harvested': signed(harvested),
    'Vis spent': signed(-spent),
    'Books added': books,
  }
})
const needs = computed(() => [
  ...preview.items.flatMap(({ name, dies, skipped, account }) =>
    dies
      ? `${name} dies this year.`
      : account.aging?.crisis && !skipped
        ? `${name} has an aging crisis.`
        : [],
  ),
  ...(preview.gaps.length ? [`${counted(preview.gaps.length, 'season is', 'seasons are')} empty.`] : []),
  ...preview.needs,
])
</script>

<template>
  <section class="card stack tight" aria-label="The year so far">
    <h2>The year so far</h2>
    <table class="table">
      <tbody>
        <tr v-for="(figure, label) in figures" :key="label">
          <th scope="row">{{ label }}</th>
          <td class="number">{{ figure }}</td>
        </tr>
      </tbody>
    </table>
    <h2>Needs you</h2>
    <ul v-if="needs.length" class="bare-list warn stack tight">
      <li v-for="need in needs" :key="need">{{ need }}</li>
    </ul>
    <p v-else class="muted">Nothing so far.</p>
  </section>
</template>

<style scoped>
.card > h2:first-child {
  margin: 0;
}
table {
  margin-bottom: 8px;
}
th {
  font-weight: 400;
}
li {
  overflow-wrap: anywhere;
}
</style>
