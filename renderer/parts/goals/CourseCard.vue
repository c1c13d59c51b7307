<!-- One person's way to their goals: the seasons, what holds them back, and the scores on the way. -->
<script setup lang="ts">
import { computed, defineAsyncComponent, shallowRef } from 'vue'
import { Activity } from '#shared/activities'
import type { Season } from '#shared/season'
import { type Course, notesOf, type Step, verdictOf } from '#shared/views/goals'
import { listed } from '#shared/words'
import { call } from '../../client'
import { useSaga } from '../../stores/saga'
import WarningList from '../../ui/WarningList.vue'
import ActivityDialog from '../seasons/ActivityDialog.vue'
import type { Filling } from '../seasons/filling'

const GrowthChart = defineAsyncComponent(() => import('../sheet/GrowthChart.vue'))
const MOST_LINES = 8
const FIXED: Partial<Record<Step['status'], string>> = { kept: 'Already planned', owed: 'Owed' }

const { course } = defineProps<{
  course: Course
  people: readonly { id: string; name: string }[]
  /** The search is still going on. */
  searching: boolean
}>()
const emit = defineEmits<{ pin: [season: Season, activity: Activity | null] }>()
const saga = useSaga()
const changing = shallowRef<Step>()

const growth = computed(() => ({
  seasons: [saga.current, ...course.steps.map(({ season }) => season + 1)],
  series: course.chart
    .filter(({ values }) => values[0] !== values.at(-1))
    .slice(-MOST_LINES)
    .map(({ label, values }) => ({ subject: label, scores: values })),
}))

const pinOther = async (filling: Filling): Promise<void> => {
  // The preview refuses, in a GM's words, what could not be played.
  await call('seasons.preview', filling)
  emit('pin', filling.season, Activity.parse(filling.activity))
}
</script>

<template>
  <section class="card stack" :aria-label="`The way for ${course.name}`">
    <header>
      <h2>{{ course.name }}: {{ listed(course.goals) }}</h2>
      <p v-if="course.reachable" role="status">
        <b>{{ verdictOf(course, saga.label, searching) }}</b>
        <span class="muted">{{ ` ${notesOf(course).join(' ')}` }}</span>
      </p>
      <p v-else role="status"><b class="bad">This cannot be reached.</b> {{ course.why }}</p>
    </header>
    <p v-if="course.purchase && !course.steps.length" class="notice">{{ course.purchase }}</p>
    <div v-if="course.steps.length" class="columns">
      <table class="table">
        <caption class="visually-hidden">
          The seasons of
          {{
            course.name
          }}
        </caption>
        <tbody>
          <tr v-for="step in course.steps" :key="step.season" :class="step.status">
            <th scope="row" class="nowrap">{{ saga.label(step.season) }}</th>
            <td class="what">
              <span class="swatch" :class="`tone-${step.tone}`" /> {{ step.title }}
              <span class="muted small">{{ step.details.join(' · ') }}</span>
              <WarningList class="small" :warnings="step.warnings" />
            </td>
            <td class="number">
              <span v-if="FIXED[step.status]" class="tag plain">{{ FIXED[step.status] }}</span>
              <template v-else>
                <button
                  class="button small quiet"
                  :aria-label="`Change ${saga.label(step.season)}`"
                  @click="changing = step"
                >
                  Change…
                </button>
                <button
                  class="button small pin"
                  :class="{ quiet: step.status !== 'pinned' }"
                  :aria-label="`${step.status === 'pinned' ? 'Unpin' : 'Pin'} ${saga.label(step.season)}`"
                  @click="emit('pin', step.season, step.status === 'pinned' ? null : step.activity)"
                >
                  {{ step.status === 'pinned' ? 'Unpin' : 'Pin' }}
                </button>
              </template>
            </td>
          </tr>
        </tbody>
      </table>
      <div class="stack aside">
        <div v-if="growth.series.length" class="chart"><GrowthChart v-bind="growth" /></div>
        <div v-if="course.holdsBack.length" class="stack tight">
          <h3>What holds {{ course.name }} back</h3>
          <p v-for="reason in course.holdsBack" :key="reason">{{ reason }}</p>
        </div>
        <div v-if="course.purchase" class="stack tight">
          <h3>The best thing to buy</h3>
          <p>{{ course.purchase }}</p>
        </div>
      </div>
    </div>
    <ActivityDialog
      v-if="changing"
      :who="course.who"
      :season="changing.season"
      :activity="changing.activity"
      :standing="`Pin ${saga.label(changing.season)} for ${course.name}`"
      :rows="people"
      :submit="pinOther"
      @close="changing = undefined"
    />
  </section>
</template>

<style scoped>
.columns {
  grid-template-columns: minmax(0, 3fr) minmax(260px, 2fr);
  gap: 24px;
}
.table :is(th, td) {
  padding-block: 3px;
}
.table th {
  padding-left: 0;
  color: var(--muted);
  font-weight: 400;
}
.what {
  width: 100%;
  overflow-wrap: anywhere;
}
.what > .muted {
  margin-left: 6px;
}
.waiting .what,
.owed .what {
  color: var(--muted);
}
.pinned > * {
  background: var(--band);
}
.pin {
  width: 52px;
}
.aside {
  position: sticky;
  top: 64px;
}
.chart {
  position: relative;
  height: 200px;
}
@media (width < 900px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
/* On a phone, each season's date and buttons stand over what is done in it. */
@media (width < 560px) {
  tr {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    border-bottom: 1px solid var(--line);
  }
  .table :is(th, td) {
    padding-inline: 0;
    border: 0;
  }
  .what {
    order: 1;
    grid-column: 1 / -1;
  }
}
</style>
