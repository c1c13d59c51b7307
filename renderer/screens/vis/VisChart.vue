<!-- The pawns held at the end of each year, as bars. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Art } from '#shared/arts'
import { counted, plain } from '#shared/words'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'

const { store, art } = defineProps<{ store?: string; art?: Art }>()
const saga = useSaga()
const { data } = useQuery('vis.years', () => ({ store, art, at: saga.season }))
const years = computed(() => data.value ?? [])
const high = computed(() => Math.max(0, ...years.value.map(({ pawns }) => pawns)))
const low = computed(() => Math.min(0, ...years.value.map(({ pawns }) => pawns)))
const share = (pawns: number): string => `${(100 * pawns) / (high.value - low.value || 1)}%`
const told = (one: { year: number; pawns: number }): string => `${one.year}: ${counted(one.pawns, 'pawn')}`
</script>

<template>
  <section v-if="years.length" class="card">
    <h2>{{ art ?? 'All Arts' }} over the years</h2>
    <div class="chart muted small">
      <div class="scale" aria-hidden="true">
        <span>{{ high }}</span>
        <span>{{ plain(low) }}</span>
      </div>
      <div class="bars" role="img" :aria-label="years.map(told).join(', ')">
        <div v-for="one in years" :key="one.year" :title="told(one)">
          <span
            :class="{ overdrawn: one.pawns < 0 }"
            :style="{ height: share(Math.abs(one.pawns)), bottom: share(Math.min(0, one.pawns) - low) }"
          />
        </div>
      </div>
      <p class="row spread" aria-hidden="true">
        <span>{{ years[0]?.year }}</span>
        <span v-if="years.length > 1">{{ years.at(-1)?.year }}</span>
      </p>
    </div>
  </section>
</template>

<style scoped>
.chart {
  display: grid;
  grid-template: 110px auto / auto minmax(0, 1fr);
  gap: 2px 6px;
}
.chart > p {
  grid-column: 2;
}
.scale {
  display: grid;
  align-content: space-between;
  line-height: 1;
  text-align: right;
}
.bars {
  display: flex;
  border-block: 1px solid var(--line);
}
.bars > div {
  position: relative;
  flex: 1;
}
.bars span {
  position: absolute;
  inset-inline: 10%;
  max-width: 32px;
  background: var(--tone-vis);
}
.bars .overdrawn {
  background: var(--bad);
}
</style>
