<script setup lang="ts">
import { useElementVisibility } from '@vueuse/core'
import { computed, defineAsyncComponent, ref, useTemplateRef } from 'vue'
import type { Sheet } from '#shared/views/sheet'
import { alphabetical } from '#shared/words'
import ErrorNotice from '../../../ui/ErrorNotice.vue'
import { useQuery } from '../../../query'
import { useSaga } from '../../../stores/saga'
import DataTable from '../../../ui/DataTable.vue'

const GrowthChart = defineAsyncComponent(() => import('../../../parts/sheet/GrowthChart.vue'))
const BEST = 3

const { sheet } = defineProps<{ sheet: Sheet }>()
const saga = useSaga()
const { data: growth, error } = useQuery('people.growth', () => ({ id: sheet.id, at: sheet.season }))
/** The chart is the slowest thing on a sheet, and mostly lies below the window's edge. */
const isNear = useElementVisibility(useTemplateRef('card'), { once: true, rootMargin: '200px' })
const asTable = ref(false)
const chosen = ref<string[]>()

/** The highest first, but what has never changed makes a dull line, and comes last. */
const ranked = computed(() =>
  (growth.value?.series ?? [])
    .map((one) => ({ ...one, now: one.scores.at(-1) ?? 0, grew: one.scores[0] !== one.scores.at(-1) }))
    .sort((a, b) => Number(b.grew) - Number(a.grew) || b.now - a.now),
)
const subjects = computed(() => chosen.value ?? ranked.value.slice(0, BEST).map(({ subject }) => subject))
const series = computed(() =>
  subjects.value.flatMap((name) => ranked.value.filter(({ subject }) => subject === name)),
)
const others = computed(() =>
  ranked.value
    .map(({ subject }) => subject)
    .filter((subject) => !subjects.value.includes(subject))
    .sort(alphabetical),
)
const seasons = computed(() => growth.value?.seasons ?? [])
const drawable = computed(() => seasons.value.length > 1 && ranked.value.length > 0)

const adding = computed({ get: () => '', set: (subject) => (chosen.value = [...subjects.value, subject]) })
</script>

<template>
  <section ref="card" class="card">
    <header class="row">
      <h2>Growth</h2>
      <template v-if="drawable">
        <span class="push" />
        <button
          v-for="{ subject } in series"
          :key="subject"
          class="button small"
          :aria-label="`Hide ${subject}`"
          @click="chosen = subjects.filter((one) => one !== subject)"
        >
          {{ subject }} <span class="muted">×</span>
        </button>
        <select v-if="others.length" v-model="adding" class="small" aria-label="Show another subject">
          <option value="" disabled>Show…</option>
          <option v-for="subject in others" :key="subject">{{ subject }}</option>
        </select>
        <button class="link small" @click="asTable = !asTable">
          {{ asTable ? 'As a chart' : 'As a table' }}
        </button>
      </template>
    </header>
    <ErrorNotice :error />
    <DataTable
      v-if="drawable && asTable"
      label="Growth"
      :height="320"
      :rows="seasons.map((season, place) => ({ season, place }))"
      :columns="[
        { label: 'Season', value: (row) => row.season, text: (row) => saga.label(row.season), heads: true },
        ...series.map(({ subject, scores }) => ({
          label: subject,
          value: (row: { place: number }) => scores[row.place],
          number: true,
        })),
      ]"
    />
    <div v-else-if="drawable" class="plot"><GrowthChart v-if="isNear" :seasons :series /></div>
    <p v-else-if="growth" class="muted">Scores are charted here as the seasons pass.</p>
  </section>
</template>

<style scoped>
header.row {
  gap: 6px;
}
select {
  width: 84px;
  min-height: 24px;
  margin-right: 4px;
  padding: 0 4px;
}
.plot {
  position: relative;
  height: 190px;
}
</style>
