<!-- Sets the standing year of one person or of many. -->
<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Activity, Routine } from '#shared/activities'
import { Refusal } from '#shared/refusal'
import { placeInYear, seasonNames } from '#shared/season'
import type { Grid, GridRow } from '#shared/views/seasons'
import { counted, listed } from '#shared/words'
import { perform } from '../../commands'
import AppDialog from '../../ui/AppDialog.vue'
import SeasonInput from '../../ui/SeasonInput.vue'
import { useSaga } from '../../stores/saga'
import RoutineSeason from './RoutineSeason.vue'

const NONE: Routine = [null, null, null, null]

const { grid, ticked } = defineProps<{ grid: Grid; ticked: readonly string[] }>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()

const people = ref([...ticked])
const from = ref(Math.max(saga.season, saga.current))
const start = computed(() => Math.max(from.value, saga.current))
/** Where a routine that she has set for later takes over. */
const ends = computed(() =>
  grid.rows.flatMap(({ id, name, routineChanges }) => {
    const next = people.value.includes(id) && routineChanges.find((season) => season > start.value)
    return next ? `${name}’s in ${saga.label(next)}` : []
  }),
)
/** The offers and figures are for the first to be ticked. */
const first = computed(() => grid.rows.find(({ id }) => id === people.value[0]))
const edited = shallowRef<{ by: string; routine: Routine }>()
const routine = computed(() => edited.value?.routine ?? first.value?.routine ?? NONE)

const groups = computed(() =>
  [...new Set(grid.rows.map(({ group }) => group))].map((title) => {
    const members = grid.rows.filter(({ group }) => group === title)
    return { title, members, all: members.every(({ id }) => people.value.includes(id)) }
  }),
)
const tick = (members: readonly GridRow[], on: boolean): void => {
  const ids = members.map(({ id }) => id)
  people.value = on ? [...new Set([...people.value, ...ids])] : people.value.filter((id) => !ids.includes(id))
}

const set = (next: Routine): void => {
  edited.value = { by: first.value?.id ?? '', routine: next }
}

/** A lesson chosen for one of them is a class for them all. */
const forAll = (activity: Activity | null): Activity | null =>
  activity && 'pupils' in activity && activity.pupils.includes(edited.value?.by ?? first.value?.id ?? '')
    ? { ...activity, pupils: [...new Set([...activity.pupils, ...people.value])] }
    : activity

const save = (standing: Routine | null): Promise<unknown> => {
  if (!people.value.length) throw new Refusal('Tick at least one person.')
  if (from.value < saga.current)
    throw new Refusal(
      `${saga.label(from.value)} is closed. A routine can start in ${saga.label(saga.current)} or later.`,
    )
  return perform('seasons.setRoutine', {
    people: people.value,
    at: from.value,
    routine: standing?.map(forAll) ?? null,
  })
}
</script>

<template>
  <AppDialog
    wide
    title="Standing routine"
    description="A routine fills every season that has no plan, year after year. The seasons before its start stay as they are."
    :action="people.length > 1 ? `Set for ${counted(people.length, 'person', 'people')}` : 'Set the routine'"
    :submit="() => save(routine)"
    @close="emit('close')"
  >
    <div class="halves">
      <div class="people stack">
        <div v-for="{ title, members, all } in groups" :key="title" role="group" :aria-label="title">
          <label class="check">
            <input type="checkbox" :checked="all" @change="tick(members, !all)" /> <b>{{ title }}</b>
          </label>
          <label v-for="row in members" :key="row.id" class="check member">
            <input v-model="people" type="checkbox" :value="row.id" />
            <span>{{ row.name }} <span v-if="row.routine" class="tag plain">has one</span></span>
          </label>
        </div>
      </div>
      <div v-if="first" class="stack">
        <label class="row">Starts in <SeasonInput v-model="from" class="start" /></label>
        <RoutineSeason
          v-for="(name, place) in seasonNames(saga.opens)"
          :key="name"
          :name
          :who="first.id"
          :season="start + placeInYear(4 + place - placeInYear(start))"
          :activity="routine[place] ?? null"
          :grid
          @set="set(routine.with(place, $event))"
          @all="set(routine.map(() => routine[place] ?? null))"
        />
        <p v-if="ends.length" class="muted small">A later routine takes over: {{ listed(ends) }}.</p>
        <p v-if="people.length > 1" class="muted small">
          Everyone ticked gets this routine, in place of any that they have.
        </p>
      </div>
      <p v-else class="muted">Tick one person, or a whole group, then fill their four seasons.</p>
    </div>
    <template #actions="{ attempt }">
      <button
        v-if="grid.rows.some((row) => row.routine && people.includes(row.id))"
        type="button"
        class="button danger"
        @click="attempt(() => save(null).then(() => emit('close')))"
      >
        End the routine
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: 270px minmax(0, 1fr);
  gap: 20px;
}
.people {
  height: 360px;
  padding: 4px;
  overflow-y: auto;
  border-right: 1px solid var(--line);
}
.start {
  width: 130px;
}
.member {
  margin-left: 24px;
  overflow-wrap: anywhere;
}
</style>
