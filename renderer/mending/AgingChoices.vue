<!-- A past aging roll that now has a crisis or more points, settled as at the year's end. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Difference } from '#shared/contract/mending'
import type { Dice, Roll } from '#shared/dice'
import { awaited } from '#shared/unthrown'
import type { YearEndItem } from '#shared/views/year-end'
import { counted } from '#shared/words'
import RollInput from '../parts/seasons/RollInput.vue'
import AgingPoints from '../parts/year-end/AgingPoints.vue'
import CrisisPanel from '../parts/year-end/CrisisPanel.vue'
import type { Choosing } from '../parts/year-end/pass'
import SurvivalRuling from '../parts/year-end/SurvivalRuling.vue'
import { useQuery } from '../query'

const KEY = 'mended'

const { roll, rolls } = defineProps<{
  roll: NonNullable<Difference['aging']>
  /** The dice that it did not need when it was played. */
  rolls: Roll[]
}>()
const dice = defineModel<Dice>('dice', { required: true })
const choices = defineModel<Record<string, unknown>>('choices', { required: true })
const { data: doctors } = useQuery('rules.options', () => ({ from: 'doctors', at: roll.season }))

const item = computed((): YearEndItem => ({
  ...roll,
  account: { ...roll.account, rolls },
  key: KEY,
  closes: true,
  skipped: false,
  dies: false,
}))
const pass = computed((): Choosing => ({
  draft: { dice: { [KEY]: dice.value }, choices: { [KEY]: choices.value } },
  doctors: doctors.value ?? [],
  setDice: (_, typed) => (dice.value = typed),
  choose: (_, chosen) => (choices.value = { ...choices.value, ...chosen }),
  settled: () => Promise.resolve(),
}))
/** Such as botch dice, which come before any crisis. */
const first = computed(() => rolls.filter(({ purpose }) => purpose.startsWith('aging')))
const aging = computed(() => (awaited({ rolls: first.value }) ? undefined : roll.account.aging))
</script>

<template>
  <div class="stack tight" role="group" :aria-label="`${roll.name}’s aging`">
    <p v-for="one in first" :key="one.purpose">{{ one.label }} <RollInput v-model="dice" :roll="one" /></p>
    <template v-if="aging?.crisis">
      <CrisisPanel :pass :item :crisis="aging.crisis" />
      <p v-if="!awaited({ rolls })">
        <b :class="aging.crisis.survives ? 'good' : 'bad'">{{ roll.name }} {{ aging.crisis.verdict }}.</b>
        <SurvivalRuling :pass :item />
      </p>
    </template>
    <p v-if="aging?.chosen.length">
      {{ counted(aging.chosen.length, 'Aging Point') }} in
      <AgingPoints
        :model-value="aging.chosen"
        :name="roll.name"
        @update:model-value="pass.choose(item, { characteristics: $event })"
      />
    </p>
  </div>
</template>

<style scoped>
div :deep(p) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 6px;
}
div :deep(select) {
  width: auto;
  min-height: 26px;
  padding: 2px 4px;
}
</style>
