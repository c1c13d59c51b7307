<script setup lang="ts">
import { computed } from 'vue'
import { FORTUNE_NAMES, MOST_POUNDS } from '#shared/covenant-finances'
import TotalTerms from '../../ui/TotalTerms.vue'
import TotalValue from '../../ui/TotalValue.vue'
import WarningList from '../../ui/WarningList.vue'
import ChoiceNumber from '../../parts/year-end/ChoiceNumber.vue'
import CountBox from '../../parts/year-end/CountBox.vue'
import ItemTable from '../../parts/year-end/ItemTable.vue'
import type { Pass } from '../../parts/year-end/pass'

const { pass } = defineProps<{ pass: Pass }>()
const sources = computed(() => pass.preview.items.filter(({ kind }) => kind === 'revenue'))
const accounts = computed(() => pass.preview.items.find(({ kind }) => kind === 'accounts'))
const unpaid = computed(() => pass.preview.items.filter(({ kind }) => kind === 'labNeglect'))
const line = computed(() => accounts.value?.account.lines[0])

/** In the order of the entry's totals. The treasury follows them. */
const FIGURES = [
  { input: 'spending', label: 'Spending', min: 0, max: MOST_POUNDS },
  { input: 'inflation', label: 'Rise in prices', min: 0, max: MOST_POUNDS },
  { input: 'loyalty', label: 'Loyalty points', min: -1000, max: 1000 },
]
const figures = computed(() =>
  FIGURES.map((figure, place) => ({ ...figure, total: line.value?.totals[place] })),
)
const treasury = computed(() => line.value?.totals[FIGURES.length])
</script>

<template>
  <section class="card">
    <header class="row spread">
      <h2>Income</h2>
      <p v-if="sources.length" class="muted">A fortune lasts; a figure that you set is for this year only</p>
    </header>
    <table v-if="sources.length" class="table">
      <thead>
        <tr>
          <th>Source</th>
          <th>Fortune</th>
          <th>Set to</th>
          <th class="number">Pounds</th>
          <th class="number">Counts</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="item in sources" :key="item.key" :class="{ muted: item.skipped }">
          <th scope="row">{{ item.name }}</th>
          <td>
            <select
              :value="pass.draft.choices[item.key]?.fortune ?? 'steady'"
              :aria-label="`Fortune of ${item.name}`"
              @change="pass.choose(item, { fortune: ($event.target as HTMLSelectElement).value })"
            >
              <option v-for="(label, value) in FORTUNE_NAMES" :key="value" :value>{{ label }}</option>
            </select>
            <div class="muted small">{{ item.account.lines[0]?.details[0] }}</div>
          </td>
          <td>
            <ChoiceNumber
              :pass
              :item
              input="pounds"
              :label="`Pounds for ${item.name}`"
              :min="0"
              :max="MOST_POUNDS"
            />
          </td>
          <td class="number">
            <template v-if="item.skipped">Left off</template>
            <TotalValue v-for="total in item.account.lines[0]?.totals" v-else :key="total.label" :total />
          </td>
          <td class="number"><CountBox :pass :item /></td>
        </tr>
      </tbody>
    </table>
    <p v-else class="muted">
      The covenant has no income. Add its sources under
      <RouterLink to="/covenant/accounts">Accounts</RouterLink>.
    </p>
  </section>
  <section v-if="accounts" class="card stack tight">
    <header class="row spread">
      <h2>Spending, treasury and loyalty</h2>
      <label class="row">Counts <CountBox :pass :item="accounts" /></label>
    </header>
    <p v-if="accounts.skipped" class="muted">Left off this year.</p>
    <div v-else class="halves">
      <TotalTerms v-if="figures[0]?.total" :total="figures[0].total" />
      <div class="stack tight">
        <table class="table">
          <thead>
            <tr>
              <th>Figure</th>
              <th>Set to</th>
              <th class="number">Comes to</th>
            </tr>
          </thead>
          <tbody>
            <tr>
              <th scope="row">Sundries</th>
              <td>
                <ChoiceNumber
                  :pass
                  :item="accounts"
                  input="sundries"
                  label="Sundries"
                  :min="0"
                  :max="MOST_POUNDS"
                />
              </td>
              <td />
            </tr>
            <tr v-for="{ input, label, min, max, total } in figures" :key="input">
              <th scope="row">{{ label }}</th>
              <td>
                <ChoiceNumber :pass :item="accounts" :input :label="`Set ${label.toLowerCase()}`" :min :max />
              </td>
              <td class="number"><TotalValue v-if="total" :total /></td>
            </tr>
            <tr>
              <th scope="row" colspan="2">Left in the treasury</th>
              <td class="number"><TotalValue v-if="treasury" :total="treasury" /></td>
            </tr>
          </tbody>
        </table>
        <p>{{ line?.details[0] }}.</p>
        <WarningList :warnings="accounts.account.warnings" />
      </div>
    </div>
  </section>
  <section v-if="unpaid.length" class="card">
    <header class="row spread">
      <h2>Laboratories left unpaid</h2>
      <p class="muted">Untick any that is kept up on credit, or from its owner’s purse</p>
    </header>
    <ItemTable :pass :items="unpaid" label="Laboratories left unpaid" />
  </section>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: start;
  gap: 28px;
}
select {
  width: auto;
}
</style>
