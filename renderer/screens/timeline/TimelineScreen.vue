<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { Kind } from '#shared/character'
import { yearOf } from '#shared/season'
import type { Lanes } from '#shared/views/stories'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import ChronicleList from '../../parts/timeline/ChronicleList.vue'
import { recordStory, setCalendar } from '../../parts/timeline/dialogs'
import LaneChart from './LaneChart.vue'
import { TONES, ZOOMS } from './lanes'
import ThreadsCard from './ThreadsCard.vue'

const GROUPS: Record<string, readonly Kind[]> = {
  'Magi and apprentices': ['magus', 'apprentice'],
  Companions: ['companion'],
  Covenfolk: ['grog', 'child'],
}

const saga = useSaga()
const zoom = ref(2)
const years = computed(() => ZOOMS[zoom.value]?.years ?? 10)
const whom = ref('')
const kind = ref('')
const text = ref('')

/** The view ends with the year in the header, or opens with the saga, until she moves it. */
const movedTo = ref<number>()
watch(
  () => saga.year,
  () => (movedTo.value = undefined),
)
const from = computed(() => {
  const opening = Math.min(saga.year, yearOf(saga.status?.start ?? 0))
  const first = movedTo.value ?? Math.max(opening, saga.year - years.value + 1)
  return Math.max(1, Math.min(10_000 - years.value, first))
})
const pan = (way: number): void => void (movedTo.value = from.value + way * Math.ceil(years.value / 2))

const { data: people } = useQuery('people.list', () => ({ at: Math.max(saga.season, saga.current) }))
const { data, error } = useQuery('timeline.lanes', () => ({ from: from.value, years: years.value }))
/** The lanes stay on their old scale until those for the new one have come. */
const drawn = shallowRef({ from: from.value, years: years.value })
watch(data, () => (drawn.value = { from: from.value, years: years.value }))

const who = computed(() => (whom.value && !GROUPS[whom.value] ? whom.value : undefined))
const wanted = (sort: string): boolean => !kind.value || kind.value === sort
const lanes = computed(
  (): Lanes | undefined =>
    data.value && {
      saga: data.value.saga.filter(({ sort }) => kind.value !== 'story' || sort === 'story'),
      people: data.value.people
        .filter((lane) => !whom.value || lane.id === whom.value || GROUPS[whom.value]?.includes(lane.kind))
        .map((lane) => ({
          ...lane,
          seasons: lane.seasons.filter(({ tone }) => wanted(tone)),
          marks: lane.marks.filter(({ sort }) => wanted(sort)),
        })),
    },
)
</script>

<template>
  <PageHeader title="Timeline">
    <select v-model="whom" class="whom" aria-label="Whose lanes">
      <option value="">Everyone</option>
      <option v-for="(_, group) in GROUPS" :key="group">{{ group }}</option>
      <optgroup label="One person">
        <option v-for="{ id, name } in people" :key="id" :value="id">{{ name }}</option>
      </optgroup>
    </select>
    <select v-model="kind" aria-label="Kind of entry">
      <option value="">All kinds</option>
      <option v-for="(name, tone) in TONES" :key="tone" :value="tone">{{ name }}</option>
      <option value="event">Events</option>
    </select>
    <button class="button" @click="setCalendar">Calendar…</button>
    <RouterLink class="button" to="/dice/tonight">Tonight’s page</RouterLink>
    <button class="button primary" @click="recordStory()">Record a story</button>
  </PageHeader>
  <ErrorNotice :error />
  <section class="card stack tight" aria-label="Lanes">
    <div class="row">
      <span v-for="(name, tone) in TONES" :key="tone" class="small nowrap">
        <span class="swatch" :class="`tone-${tone}`" /> {{ name }}
      </span>
      <span class="small nowrap">● Event</span>
      <span class="steps push">
        <button class="button small" aria-label="Earlier years" @click="pan(-1)">‹</button>
        <button class="button small" aria-label="Later years" @click="pan(1)">›</button>
      </span>
      <span class="steps">
        <button
          class="button small"
          aria-label="Zoom out"
          :disabled="zoom === ZOOMS.length - 1"
          @click="zoom++"
        >
          −
        </button>
        <span class="zoom" aria-live="polite">{{ ZOOMS[zoom]?.name }}</span>
        <button class="button small" aria-label="Zoom in" :disabled="zoom === 0" @click="zoom--">+</button>
      </span>
    </div>
    <LaneChart v-if="lanes" :lanes v-bind="drawn" />
    <p v-if="people?.length === 0" class="muted">
      <RouterLink to="/characters">Add your characters</RouterLink>, and each gets a lane that fills as
      seasons are closed.
    </p>
    <p v-else-if="lanes?.people.length === 0" class="muted">
      Nobody has a lane here. Move to other years, or show everyone.
    </p>
  </section>
  <div class="columns">
    <section class="card">
      <header class="row spread">
        <h2>Chronicle</h2>
        <RouterLink class="button push no-print" to="/handouts/chronicle">Export</RouterLink>
        <input
          v-model="text"
          type="search"
          maxlength="200"
          aria-label="Search the chronicle"
          placeholder="Search the chronicle"
        />
      </header>
      <ChronicleList :who :text />
    </section>
    <ThreadsCard />
  </div>
</template>

<style scoped>
.whom {
  max-width: 180px;
}
.steps {
  display: flex;
  align-items: center;
  gap: 4px;
}
.zoom {
  width: 62px;
  text-align: center;
}
</style>
