<script setup lang="ts">
import { computed } from 'vue'
import { Characteristic } from '#shared/character'
import type { Term } from '#shared/total'
import { awaited } from '#shared/unthrown'
import type { YearEndItem } from '#shared/views/year-end'
import { counted, signed } from '#shared/words'
import { asList } from '../../ui/form/values'
import { useMistypedDice } from '../../ui/mistyped-dice'
import TotalValue from '../../ui/TotalValue.vue'
import WarningList from '../../ui/WarningList.vue'
import AgingPoints from './AgingPoints.vue'
import ChoiceNumber from './ChoiceNumber.vue'
import CountBox from './CountBox.vue'
import CrisisPanel from './CrisisPanel.vue'
import ItemDie from './ItemDie.vue'
import type { Choosing, Pass } from './pass'
import SurvivalRuling from './SurvivalRuling.vue'

const { pass, item } = defineProps<{ pass: Choosing | Pass; item: YearEndItem }>()

const SHORT: Record<string, string> = {
  'Living Conditions': 'living',
  'Longevity Ritual': 'ritual',
  'Longevity Potion': 'potion',
}
const modifier = ({ label, value }: Term): string =>
  `${SHORT[label] ?? label.replace(/^Age \d+$/, 'age')}\u00a0${signed(value)}`

const aging = computed(() => (item.skipped ? undefined : item.account.aging))
const waits = computed(() => awaited(item.account))
const unthrown = computed(() => waits.value?.purpose.startsWith('aging'))
/** The points that she places, and the crisis, have controls of their own. */
const results = computed(() =>
  (item.account.lines[0]?.details ?? [])
    .slice(aging.value?.chosen.length ? 1 : 0)
    .filter((detail) => !detail.startsWith('Crisis')),
)
/** What she picked shows at once, ahead of the preview. */
const points = computed({
  get: () =>
    (aging.value?.chosen ?? []).map((name, place) =>
      Characteristic.catch(name).parse(asList(pass.draft.choices[item.key]?.characteristics)[place]),
    ),
  set: (characteristics) => pass.choose(item, { characteristics }),
})
const mistyped = useMistypedDice()
const ruled = computed(() => typeof pass.draft.choices[item.key]?.survives === 'boolean')
</script>

<template>
  <tbody :data-item="item.key" :class="{ muted: item.skipped }">
    <tr>
      <th scope="row">{{ item.name }}</th>
      <td class="number">{{ item.account.aging?.age }}</td>
      <td class="leading"><ItemDie v-if="aging" :pass :item purpose="aging" /></td>
      <td class="muted">{{ aging?.total.terms.slice(1).map(modifier).join(', ') }}</td>
      <td>
        <ChoiceNumber
          v-if="aging"
          :pass
          :item
          input="bonus"
          :label="`Modifier for ${item.name}`"
          :min="-50"
          :max="50"
        />
      </td>
      <td class="number"><TotalValue v-if="aging && !mistyped && !unthrown" :total="aging.total" /></td>
      <td v-if="item.skipped">Left off this year</td>
      <td v-else-if="mistyped" class="muted">Correct the die.</td>
      <td v-else-if="unthrown" class="muted">Waiting for the die</td>
      <td v-else>
        <b v-if="aging?.crisis" class="bad">Crisis</b>
        <template v-else-if="aging?.chosen.length === 1">
          1 Aging Point in <AgingPoints v-model="points" :name="item.name" />
        </template>
        <template v-else-if="aging?.chosen.length">{{
          counted(aging.chosen.length, 'Aging Point')
        }}</template>
        <template v-for="(result, place) in results" :key="result">
          {{ place || (aging?.chosen.length ?? 0) > (aging?.crisis ? 0 : 1) ? ' · ' : ' ' }}
          <span :class="{ bad: /→|^Dies/.test(result) }">{{ result }}</span>
        </template>
      </td>
      <td v-if="'count' in pass" class="number"><CountBox :pass :item /></td>
    </tr>
    <tr v-if="aging && !unthrown && (aging.crisis || item.dies || ruled || item.account.warnings.length)">
      <td />
      <td :colspan="'count' in pass ? 7 : 6" class="grave">
        <div class="stack tight" role="group" :aria-label="`${item.name}’s crisis`">
          <CrisisPanel v-if="aging.crisis" :pass :item :crisis="aging.crisis" />
          <p v-if="!mistyped && !waits && (aging.crisis || item.dies || ruled)">
            <b :class="item.dies ? 'bad' : 'good'">
              {{ item.name }} {{ aging.crisis?.verdict ?? (item.dies ? 'dies' : 'lives') }}.
            </b>
            <SurvivalRuling :pass :item />
          </p>
          <p v-if="aging.chosen.length > (aging.crisis ? 0 : 1)" class="row">
            {{ counted(aging.chosen.length, 'Aging Point') }} in
            <AgingPoints v-model="points" :name="item.name" />
          </p>
          <WarningList :warnings="item.account.warnings" />
        </div>
      </td>
    </tr>
  </tbody>
</template>

<style scoped>
th {
  overflow-wrap: anywhere;
}
td {
  height: 35px;
  padding-block: 3px;
}
td.grave {
  padding: 10px;
  background: color-mix(in srgb, var(--accent-soft) 70%, var(--card));
}
.grave :deep(p) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 6px;
}
tbody :deep(select) {
  min-height: 26px;
  padding: 2px 4px;
}
</style>
