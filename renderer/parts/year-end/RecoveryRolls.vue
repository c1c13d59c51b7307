<!-- The Recovery rolls that fall due as seasons close, with who tends each patient and what helps. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { YearEndItem } from '#shared/views/year-end'
import { vDiceKeys } from './dice-keys'
import type { Counting } from './pass'
import { isRecovery, isWaiting } from './recoveries'
import RecoveryRow from './RecoveryRow.vue'
import RollRest from './RollRest.vue'

const { items } = defineProps<{ pass: Counting; items: readonly YearEndItem[] }>()
const all = computed(() => items.filter(isRecovery))
/** Whether someone has more to roll hangs on the first die that is waiting. */
const shown = computed(() =>
  all.value.filter(
    ({ people }, place) =>
      !all.value.slice(0, place).some((one) => one.people[0] === people[0] && isWaiting(one)),
  ),
)
</script>

<template>
  <section
    v-if="shown.length"
    v-dice-keys="() => pass"
    class="card stack tight"
    aria-label="Recovery from wounds"
  >
    <header class="row spread">
      <h2>Recovery from wounds</h2>
      <RollRest :pass :items="all" />
    </header>
    <RecoveryRow v-for="item in shown" :key="item.key" :pass :item />
  </section>
</template>

<style scoped>
.card > header.row {
  margin-bottom: 0;
}
</style>
