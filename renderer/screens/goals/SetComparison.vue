<!-- Two sets of plans, side by side at the end of a season. -->
<script setup lang="ts">
import { ref } from 'vue'
import { MOST_SEASONS } from '#shared/goals'
import { MEAN_DICE, type PlanSetRow } from '#shared/views/goals'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import SeasonInput from '../../ui/SeasonInput.vue'
import WarningList from '../../ui/WarningList.vue'

const MOST_WARNINGS = 6

const { sets } = defineProps<{ sets: readonly PlanSetRow[] }>()
const saga = useSaga()

const [one, other] = sets.filter(({ isReal }) => !isReal)
const keys = ref([other ? (one?.key ?? null) : null, (other ?? one ?? sets[0])?.key ?? null])
const season = ref(
  Math.min(saga.current + MOST_SEASONS - 1, Math.max(saga.current, ...sets.map(({ last }) => last ?? 0))),
)
const { data, error } = useQuery('planSets.compare', () => ({
  first: keys.value[0] ?? null,
  second: keys.value[1] ?? null,
  season: season.value,
}))
const some = (all: readonly string[]): string[] =>
  all.length > MOST_WARNINGS
    ? [...all.slice(0, MOST_WARNINGS - 1), `There are ${all.length - MOST_WARNINGS + 1} more.`]
    : [...all]
</script>

<template>
  <section class="card stack">
    <h2>Compare two</h2>
    <div class="fields">
      <label v-for="(label, side) in ['First set', 'Second set']" :key="label" class="field">
        <span>{{ label }}</span>
        <select v-model="keys[side]">
          <option :value="null">The real plans</option>
          <option v-for="{ key, name } in sets" :key :value="key">{{ name }}</option>
        </select>
      </label>
      <label class="field"><span>At the end of</span><SeasonInput v-model="season" /></label>
    </div>
    <ErrorNotice :error />
    <table v-if="data" class="table" aria-label="What differs">
      <thead>
        <tr>
          <th>What differs</th>
          <th v-for="(name, side) in data.names" :key="side">{{ name }}</th>
        </tr>
      </thead>
      <tbody>
        <template v-for="({ group, label, values }, at) in data.rows" :key="at">
          <tr v-if="group !== data.rows[at - 1]?.group" class="band">
            <th colspan="3">{{ group }}</th>
          </tr>
          <tr>
            <td>{{ label }}</td>
            <td v-for="(value, side) in values" :key="side">{{ value }}</td>
          </tr>
        </template>
        <tr v-if="data.warnings.flat().length" class="warnings">
          <td>Warnings on the way</td>
          <td v-for="(warnings, side) in data.warnings" :key="side" class="small">
            <WarningList :warnings="some(warnings)" />
          </td>
        </tr>
      </tbody>
    </table>
    <p class="muted small">
      Routines fill the seasons that a set leaves empty. {{ MEAN_DICE }} Experience toward the next score is
      in brackets.
    </p>
  </section>
</template>

<style scoped>
table {
  table-layout: fixed;
  overflow-wrap: anywhere;
}
.warnings > td {
  vertical-align: top;
}
</style>
