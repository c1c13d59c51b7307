<!-- The aging rolls of the years before play, settled as at a year's end. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { AgingPreview } from '#shared/build'
import { useOldEdition } from '../../parts/editions/old-edition'
import NumberBox from '../../parts/sheet/NumberBox.vue'
import AgingTable from '../../parts/year-end/AgingTable.vue'
import type { Choosing } from '../../parts/year-end/pass'
import type { Choices } from './choices'

defineProps<{ aging: AgingPreview }>()
const choices = defineModel<Choices>({ required: true })
const old = useOldEdition()

const pass = computed((): Choosing => {
  const kept = choices.value.aging
  return {
    draft: kept,
    doctors: [],
    setDice: ({ key }, typed) => (kept.dice = { ...kept.dice, [key]: typed }),
    choose: ({ key }, chosen) =>
      (kept.choices = { ...kept.choices, [key]: { ...kept.choices[key], ...chosen } }),
    settled: () => Promise.resolve(),
  }
})
const rollAgain = (): void => void (choices.value.aging.seed = crypto.randomUUID())
</script>

<template>
  <section class="card stack">
    <div class="fields">
      <label class="field">
        <span>Living Conditions in those years</span>
        <NumberBox
          v-model="choices.aging.livingConditions"
          :min="-10"
          :max="10"
          :placeholder="aging.usual.livingConditions"
        />
      </label>
      <label class="field">
        <span>Longevity {{ old ? 'Potion' : 'Ritual' }} bonus</span>
        <NumberBox v-model="choices.longevity" :max="99" placeholder="0" />
      </label>
      <label v-if="choices.longevity" class="field">
        <span>In force from the age of</span>
        <NumberBox
          v-model="choices.aging.longevityFrom"
          :max="1000"
          :placeholder="aging.usual.longevityFrom"
        />
      </label>
    </div>
    <div class="row">
      <p role="status" aria-label="What age has left">
        <b>{{ aging.left.join(' · ') }}</b>
      </p>
      <button class="button small push" title="The dice that you typed stay" @click="rollAgain">
        Roll again
      </button>
    </div>
    <p class="muted small">
      There is one roll for each year. Type over any die that was thrown at the table.
    </p>
    <AgingTable :pass :items="aging.rolls" />
  </section>
</template>

<style scoped>
.fields {
  align-items: end;
}
</style>
