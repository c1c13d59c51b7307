<script setup lang="ts">
import { reactive, watch } from 'vue'
import { counted } from '#shared/words'
import type { Pass } from '../../parts/year-end/pass'
import { useQuery } from '../../query'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import SeasonGrid from '../../parts/seasons/SeasonGrid.vue'
import RecoveryRolls from '../../parts/year-end/RecoveryRolls.vue'
import SeasonDice from '../../parts/year-end/SeasonDice.vue'
import GainsTable from './GainsTable.vue'

const { pass } = defineProps<{ pass: Pass }>()

/** A row stays once its gaps are filled, so that the cursor is not pulled from under her. */
const listed = reactive(new Set<string>())
watch(
  () => pass.preview.gaps,
  (gaps) => gaps.forEach(({ who }) => listed.add(who)),
  { immediate: true },
)
const { data: grid, error } = useQuery('seasons.grid', () => (listed.size ? { year: pass.draft.year } : null))
</script>

<template>
  <section class="card stack tight">
    <header class="row spread">
      <h2>Empty seasons</h2>
      <p v-if="pass.preview.gaps.length" class="muted">
        {{ counted(pass.preview.gaps.length, 'season') }} to fill here, or to leave as gaps for later
      </p>
      <p v-else class="muted">None: the open seasons close from their plans and routines</p>
    </header>
    <ErrorNotice :error />
    <SeasonGrid v-if="grid" :grid :only="listed" class="gaps" />
  </section>
  <RecoveryRolls :pass :items="pass.preview.items" />
  <SeasonDice :pass :items="pass.preview.items" />
  <section class="card">
    <h2>Everyone’s gains</h2>
    <GainsTable v-if="pass.preview.report.people.length" :people="pass.preview.report.people" />
    <p v-else class="muted">
      Nobody has gained experience yet. Plan the year in <RouterLink to="/seasons">Seasons</RouterLink>.
    </p>
  </section>
</template>

<style scoped>
.card > header:first-child:has(+ .gaps, + p),
.card > header:only-child {
  margin: 0;
}
/* Above the buttons of the pass. */
.gaps :deep(.bar) {
  bottom: 20px;
}
.gaps :deep(td) {
  scroll-margin-bottom: 110px;
}
</style>
