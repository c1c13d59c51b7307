<!-- A step whose rows each come to one figure, which she may set or leave off. The slot stands for no rows. -->
<script setup lang="ts">
import { computed } from 'vue'
import TotalValue from '../../ui/TotalValue.vue'
import ChoiceNumber from '../../parts/year-end/ChoiceNumber.vue'
import CountBox from '../../parts/year-end/CountBox.vue'
import type { Pass } from '../../parts/year-end/pass'

const { pass, kind } = defineProps<{
  pass: Pass
  kind: string
  title: string
  subject: string
  /** The input that overrides the figure. */
  input: string
  unit: string
  max: number
}>()
const rows = computed(() =>
  pass.preview.items
    .filter((item) => item.kind === kind)
    .map((item) => ({
      item,
      total: item.account.lines[0]?.totals[0],
      details: item.account.lines[0]?.details,
    })),
)
</script>

<template>
  <section class="card">
    <header class="row spread">
      <h2>{{ title }}</h2>
      <p v-if="rows.length" class="muted">Type your own figure, or untick a row to leave it off</p>
    </header>
    <table v-if="rows.length" class="table">
      <thead>
        <tr>
          <th>{{ subject }}</th>
          <th>Set to</th>
          <th class="number">{{ unit }}</th>
          <th>Result</th>
          <th class="number">Counts</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ item, total, details } in rows" :key="item.key" :class="{ muted: item.skipped }">
          <th scope="row">{{ item.name }}</th>
          <td>
            <ChoiceNumber :pass :item :input :label="`${unit} for ${item.name}`" :min="0" :max />
          </td>
          <td class="number"><TotalValue v-if="total && !item.skipped" :total /></td>
          <td>
            {{ item.skipped ? 'Left off this year' : details?.join(' · ') }}
            <div v-if="kind === 'warping' && !item.skipped" class="muted small">
              {{ total?.terms.map(({ label }) => label).join(', ') }}
            </div>
          </td>
          <td class="number"><CountBox :pass :item /></td>
        </tr>
      </tbody>
    </table>
    <p v-else class="muted"><slot /></p>
  </section>
</template>

<style scoped>
th[scope='row'] {
  width: 28%;
  overflow-wrap: anywhere;
}
td {
  padding-block: 4px;
}
</style>
