<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import { lastSeasonOf, seasonName, yearOf } from '#shared/season'
import { counted } from '#shared/words'
import { run } from '../../commands'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { download } from '../../download'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { useToasts } from '../../stores/toasts'
import CloseSeasonDialog from './CloseSeasonDialog.vue'
import RoutineDialog from '../../parts/seasons/RoutineDialog.vue'
import SeasonGrid from '../../parts/seasons/SeasonGrid.vue'

const saga = useSaga()
const { data: grid, error } = useQuery('seasons.grid', () => ({ year: saga.year }))
const closed = computed(() => saga.year < yearOf(saga.current))
const underWay = computed(() => saga.year === yearOf(saga.current))

const { who, place } = useRoute().query
const start = typeof who === 'string' ? { who, place: Number(place) } : undefined

const closing = ref(false)
/** The people ticked when the routine dialog opens. */
const routineOf = ref<string[]>()

const copyYear = async (): Promise<void> => {
  const done = await run('seasons.copyYear', { year: saga.year })
  if (!done) return
  useToasts().show(
    done.copied
      ? `Filled ${counted(done.copied, 'empty season')} from ${saga.year - 1}.`
      : `Nothing from ${saga.year - 1} can be repeated in an empty season.`,
  )
}
const print = async (): Promise<void> => download(await run('export.plan', { year: saga.year }))
</script>

<template>
  <PageHeader :title="`Seasons of ${saga.year}`">
    <template v-if="grid?.rows.length" #caption>
      {{ counted(grid.rows.length, 'person', 'people') }} · {{ grid.filled }} of
      {{ counted(grid.seasons, 'season') }} filled
      <span v-if="grid.clashes" class="warn">· {{ counted(grid.clashes, 'clash', 'clashes') }}</span>
      <span v-if="grid.warnings" class="warn"> · {{ counted(grid.warnings, 'warning') }}</span>
    </template>
    <template v-if="grid?.rows.length">
      <button class="button" @click="print">Print plan</button>
      <RouterLink v-if="!closed" class="button" to="/let-years-pass">Let years pass…</RouterLink>
      <button
        v-if="underWay && saga.current < lastSeasonOf(saga.year)"
        class="button"
        @click="closing = true"
      >
        Close {{ seasonName(saga.current, saga.opens) }}…
      </button>
      <RouterLink v-if="underWay" class="button primary" to="/year-end">Close the year…</RouterLink>
      <RouterLink v-if="closed" class="button" to="/year-end">Read the year</RouterLink>
    </template>
  </PageHeader>
  <ErrorNotice :error />
  <div v-if="grid?.rows.length && !closed" class="row ways" role="group" aria-labelledby="ways-to-fill">
    <span id="ways-to-fill" class="muted">Type in a cell, or fill many at once:</span>
    <button class="button small" @click="routineOf = []">Routines…</button>
    <button class="button small" @click="copyYear">Copy last year</button>
    <RouterLink class="button small" to="/seasons/goals">Goals…</RouterLink>
    <RouterLink class="button small" to="/seasons/turns">Players’ turns…</RouterLink>
  </div>
  <SeasonGrid v-if="grid?.rows.length" :grid :start @routine="routineOf = [$event]" />
  <EmptyState
    v-else-if="grid"
    :title="`Nobody is here in ${grid.year}`"
    text="Everyone in the covenant gets a row of four seasons. Add your magi and covenfolk, then come back to plan their year."
  >
    <RouterLink class="button primary" to="/characters">Go to Characters</RouterLink>
  </EmptyState>
  <CloseSeasonDialog v-if="closing && grid" :grid @close="closing = false" />
  <RoutineDialog v-if="routineOf && grid" :grid :ticked="routineOf" @close="routineOf = undefined" />
</template>

<style scoped>
.ways {
  gap: 6px;
  margin-block: -4px;
}
</style>
