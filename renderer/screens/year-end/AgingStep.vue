<script setup lang="ts">
import { computed } from 'vue'
import type { YearEndItem } from '#shared/views/year-end'
import { counted } from '#shared/words'
import type { Pass } from '../../parts/year-end/pass'
import AgingTable from '../../parts/year-end/AgingTable.vue'
import RollRest from '../../parts/year-end/RollRest.vue'
import { vDiceKeys } from '../../parts/year-end/dice-keys'

const { pass } = defineProps<{ pass: Pass }>()

const standsIn = ({ account }: YearEndItem): boolean =>
  account.aging?.total.label.includes('stand-in') ?? false

/** The oldest first: unlike the totals, that order holds still while dice are typed. */
const items = computed(() => {
  const rolls = pass.preview.items.filter(({ kind }) => kind === 'aging')
  const ageOf = (who?: string): number =>
    rolls.find(({ people }) => people[0] === who)?.account.aging?.age ?? 0
  return rolls.toSorted((a, b) => ageOf(b.people[0]) - ageOf(a.people[0]))
})
</script>

<template>
  <section v-dice-keys="() => pass" class="card">
    <header class="row">
      <h2>Aging rolls</h2>
      <RouterLink v-if="items.some(standsIn)" class="tag plain" to="/house-rules/edition"
        >table: 5th edition stand-in</RouterLink
      >
      <template v-if="items.length">
        <p class="muted push">Type each die, or a name to go to it</p>
        <RollRest :pass :items
          ><button
            class="button"
            title="The dice that you typed stay"
            @click="pass.change({ rerolls: (pass.draft.rerolls ?? 0) + 1 })"
          >
            Roll all again
          </button></RollRest
        >
      </template>
    </header>
    <AgingTable v-if="items.length" :pass :items />
    <p v-if="!items.length" class="muted">Nobody is old enough to roll this year.</p>
    <p v-else-if="pass.preview.notAging" class="muted rest">
      {{ counted(pass.preview.notAging, 'other makes', 'others make') }} no roll this year.
    </p>
  </section>
</template>

<style scoped>
.rest {
  margin-top: 12px;
}
</style>
