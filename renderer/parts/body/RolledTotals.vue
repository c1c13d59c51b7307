<!-- An entry's totals, each beside its die, to be typed over. A die that is still awaited has no total yet. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Dice, Roll } from '#shared/dice'
import type { Total } from '#shared/total'
import TotalValue from '../../ui/TotalValue.vue'
import RollInput from '../seasons/RollInput.vue'

const { rolls, totals } = defineProps<{
  label: string
  rolls: readonly Roll[]
  totals: readonly Total[]
  /** Hides the totals, while a die is mistyped. */
  doubtful?: boolean
}>()
const dice = defineModel<Dice>({ required: true })

/** Each total has its die, in order, and perhaps botch dice after it. */
const rows = computed(() => {
  const thrown = rolls.filter(({ kind }) => kind !== 'botch')
  return Array.from({ length: Math.max(thrown.length, totals.length) }, (_, place) => {
    const die = thrown[place]
    return {
      key: die?.purpose ?? place,
      text: totals[place]?.label ?? die?.label,
      total: totals[place],
      own: rolls.filter(({ purpose }) => purpose === die?.purpose || purpose === `${die?.purpose}.botch`),
    }
  })
})
</script>

<template>
  <table v-if="rows.length" class="table" :aria-label="label">
    <tbody>
      <tr v-for="{ key, text, total, own } in rows" :key>
        <td>{{ text }}</td>
        <td class="number die"><RollInput v-for="roll in own" :key="roll.purpose" v-model="dice" :roll /></td>
        <td class="number sum"><TotalValue v-if="total && !doubtful" :total /></td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
td {
  padding-block: 3px;
}
.die {
  width: 150px;
}
.die > * + * {
  margin-left: 4px;
}
.sum {
  width: 48px;
}
</style>
