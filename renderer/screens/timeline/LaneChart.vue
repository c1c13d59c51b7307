<!-- The lanes. The pointer or the arrow keys pick a season, whose entries are listed below them. -->
<script setup lang="ts">
import { computed, onMounted, onUnmounted, ref, useTemplateRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { firstSeasonOf, type Season, seasonName } from '#shared/season'
import type { Lane, Lanes } from '#shared/views/stories'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { captioned, leftOf, type Scale } from './lanes'
import PersonLane from './PersonLane.vue'

type Spot = { lane: Lane; season: Season }

const { lanes, from, years } = defineProps<{ lanes: Lanes; from: number; years: number }>()
const saga = useSaga()
const route = useRoute()
const router = useRouter()

const axis = useTemplateRef('axis')
const body = useTemplateRef('body')
const width = ref(800)
const observer = new ResizeObserver(([seen]) => (width.value = seen?.contentRect.width ?? width.value))
onMounted(() => axis.value && observer.observe(axis.value))
onUnmounted(() => observer.disconnect())

const scale = computed((): Scale => ({
  from: firstSeasonOf(from),
  seasons: years * 4,
  step: width.value / years / 4,
}))
const px = (season: Season): string => `${leftOf(scale.value, season)}px`
const inView = (season: Season): boolean =>
  season >= scale.value.from && season < scale.value.from + years * 4
const every = computed(() => [1, 2, 5, 10, 20].find((span) => span * 4 * scale.value.step >= 44) ?? 50)
const ticks = computed(() =>
  Array.from({ length: years * 4 }, (_, place) => scale.value.from + place).flatMap((season) => {
    if (years === 1) return [{ season, text: `${seasonName(season, saga.opens)} ${from}` }]
    return season % (4 * every.value) ? [] : [{ season, text: `${season / 4}` }]
  }),
)
const marks = computed(() => captioned(scale.value, lanes.saga))
const rows = computed(() => Math.max(0, ...marks.value.map(({ row }) => row)) + 1)

const hovered = ref<{ who: string; season: Season }>()
const picked = ref<{ who: string; season: Season }>()
const spot = computed((): Spot | undefined => {
  const at = hovered.value ?? picked.value
  const lane = lanes.people.find(({ id }) => id === at?.who)
  return at && lane && inView(at.season) ? { lane, season: at.season } : undefined
})
const { data: entries } = useQuery('journal.list', () =>
  spot.value ? { who: spot.value.lane.id, from: spot.value.season, at: spot.value.season } : null,
)

const open = (entry?: number | null): unknown => entry && router.push({ query: { ...route.query, entry } })
const seasonUnder = ({ clientX }: MouseEvent): Season =>
  scale.value.from +
  Math.floor((clientX - (axis.value?.getBoundingClientRect().left ?? 0)) / scale.value.step)

/** The dots sit on the upper edge of a lane, so a click there means the event and not the season. */
const pick = ({ lane, season }: Spot, onDot = false): void => {
  picked.value = { who: lane.id, season }
  const [spent, mark] = [lane.seasons, lane.marks].map((list) => list.find((one) => one.season === season))
  open((onDot ? (mark ?? spent) : (spent ?? mark))?.entry)
}
const click = (lane: Lane, event: MouseEvent): void => {
  const { top } = (event.currentTarget as HTMLElement).getBoundingClientRect()
  pick({ lane, season: seasonUnder(event) }, event.clientY - top < 10)
}

const clamped = (value: number, least: number, count: number): number =>
  Math.max(least, Math.min(least + count - 1, value))
const move = (down: number, across: number): void => {
  const place = clamped(
    lanes.people.findIndex((lane) => lane === spot.value?.lane) + down,
    0,
    lanes.people.length,
  )
  const season = clamped((spot.value?.season ?? saga.season) + across, scale.value.from, years * 4)
  const lane = lanes.people[place]
  hovered.value = undefined
  picked.value = lane && { who: lane.id, season }
}
watch(picked, () => body.value?.querySelector('.cursor')?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
})
</script>

<template>
  <div class="chart" :style="{ '--strength': years <= 3 ? '32%' : '80%' }">
    <div class="head">
      <div class="lane">
        <span />
        <div ref="axis" class="track axis muted">
          <span v-for="{ season, text } in ticks" :key="season" :style="{ left: px(season) }">{{
            text
          }}</span>
        </div>
      </div>
      <div class="lane" role="group" aria-label="The saga’s lane">
        <b class="name">Saga</b>
        <div class="track" :style="{ height: `${rows * 20 + 4}px` }">
          <component
            :is="mark.entry ? 'button' : 'span'"
            v-for="(mark, place) in marks"
            :key="place"
            class="mark"
            :class="mark.sort"
            :style="{ left: `${mark.left}px`, top: `${mark.row * 20}px`, maxWidth: `${mark.room || 12}px` }"
            :title="`${saga.label(mark.season)}: ${mark.title}`"
            @click="open(mark.entry)"
          >
            {{ mark.title }}
          </component>
        </div>
      </div>
    </div>
    <div
      v-if="lanes.people.length"
      ref="body"
      class="body"
      role="application"
      aria-label="Lanes. The arrow keys pick a person and a season, and Enter opens it."
      tabindex="0"
      @keydown.left.exact.prevent="move(0, -1)"
      @keydown.right.exact.prevent="move(0, 1)"
      @keydown.left.shift.prevent="move(0, -4)"
      @keydown.right.shift.prevent="move(0, 4)"
      @keydown.up.prevent="move(-1, 0)"
      @keydown.down.prevent="move(1, 0)"
      @keydown.enter.self.prevent="spot && pick(spot)"
      @mouseleave="hovered = undefined"
    >
      <div class="rules" aria-hidden="true">
        <i v-for="{ season } in ticks" :key="season" :style="{ left: px(season) }" />
        <i
          v-if="inView(saga.season)"
          class="today"
          :style="{ left: px(saga.season), width: `${scale.step}px` }"
        />
      </div>
      <div v-for="lane in lanes.people" :key="lane.id" class="lane">
        <RouterLink class="name row-link" tabindex="-1" :to="`/characters/${lane.id}`">{{
          lane.name
        }}</RouterLink>
        <div
          class="track person"
          :data-lane="lane.name"
          @mousemove="hovered = { who: lane.id, season: seasonUnder($event) }"
          @click="click(lane, $event)"
        >
          <PersonLane :lane :scale />
          <i
            v-if="spot?.lane === lane"
            class="cursor"
            :style="{ left: px(spot.season), width: `${scale.step}px` }"
          />
        </div>
      </div>
    </div>
    <p v-if="lanes.people.length" class="readout" aria-live="polite">
      <template v-if="spot">
        <b>{{ spot.lane.name }}, {{ saga.label(spot.season) }}</b>
        <button v-for="{ id, account } in entries" :key="id" class="link" @click="open(id)">
          {{ account.summary }}
        </button>
        <span v-if="entries?.length === 0" class="muted">Nothing is entered</span>
      </template>
      <span v-else class="muted"
        >Point at a season to read it, and click to open it. The arrow keys work too.</span
      >
    </p>
  </div>
</template>

<style scoped>
.chart {
  --names: 140px;
}
.body:focus-visible {
  outline-offset: 4px;
}
.head,
.body {
  overflow: hidden auto;
  scrollbar-gutter: stable;
}
.body {
  max-height: max(190px, 100vh - 430px);
}
.lane {
  position: relative;
  display: grid;
  grid-template-columns: var(--names) minmax(0, 1fr);
  align-items: center;
}
.name {
  padding-right: 8px;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
a.name {
  font-size: 12.5px;
  font-weight: 400;
}
.track {
  position: relative;
}
.person {
  cursor: pointer;
}
.axis {
  height: 22px;
  overflow: hidden;
  font-size: 11px;
}
.axis > *,
.mark,
i {
  position: absolute;
}
.mark {
  height: 20px;
  padding: 0;
  overflow: hidden;
  border: 0;
  background: none;
  font-size: 11px;
  line-height: 20px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
button.mark:hover {
  color: var(--accent);
}
.mark::before {
  display: inline-block;
  width: 9px;
  height: 9px;
  margin: 0 4px 0 1px;
  border-radius: 50%;
  background: var(--accent);
  content: '';
}
.tribunal::before {
  border-radius: 1px;
  background: var(--tone-books);
  rotate: 45deg;
  scale: 0.85;
}
.reminder::before {
  border: 2px solid var(--tone-vis);
  background: none;
}
.event::before {
  background: var(--muted);
  scale: 0.7;
}
.rules {
  position: sticky;
  top: 0;
  height: 0;
  margin-left: var(--names);
}
.rules > i {
  height: calc(v-bind('lanes.people.length') * 27px);
  max-height: max(190px, 100vh - 430px);
  border-left: 1px solid var(--line);
}
.rules > .today {
  border: 0;
  background: var(--accent-soft);
}
.cursor {
  top: 4px;
  height: 22px;
  border-radius: 3px;
  outline: 2px solid var(--ink);
  outline-offset: -1px;
}
.readout {
  display: flex;
  gap: 14px;
  height: 30px;
  padding-top: 8px;
  white-space: nowrap;
}
.readout > .link {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
