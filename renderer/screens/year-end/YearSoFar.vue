<script setup lang="ts">
import { computed } from 'vue'
import { awaited } from '#shared/unthrown'
import type { YearEndPreview } from '#shared/views/year-end'
import { counted, signed } from '#shared/words'

const { preview } = defineProps<{ preview: YearEndPreview }>()
defineEmits<{ roll: [key: string] }>()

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
/** `roll` is the key of the aging roll that brought it. */
const perils = computed(() =>
  preview.items
    .filter(
      ({ dies, skipped, account }) =>
        dies || (account.aging?.crisis && !skipped && !awaited(account)?.purpose.startsWith('aging')),
    )
    .map(({ key, name, dies, account }) => ({
      text: `${name} ${dies ? 'dies this year' : 'has an aging crisis'}.`,
      roll: account.aging && key,
    })),
)
const waiting = computed(
  () => preview.items.filter(({ skipped, account }) => !skipped && awaited(account)).length,
)
const needs = computed(() => [
  ...(waiting.value ? [`${counted(waiting.value, 'die is', 'dice are')} still to be thrown.`] : []),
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
    <ul v-if="perils.length || needs.length" class="bare-list warn stack tight">
      <li v-for="({ text, roll }, place) in perils" :key="place">
        <button v-if="roll" class="link" @click="$emit('roll', roll)">{{ text }}</button>
        <template v-else>{{ text }}</template>
      </li>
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
.link {
  text-align: left;
}
li {
  overflow-wrap: anywhere;
}
</style>
