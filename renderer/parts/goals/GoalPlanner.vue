<!-- Goals for one person or several, and the quickest way to them. The `actions` slot is given what could be adopted. -->
<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import type { Activity } from '#shared/activities'
import { MOST_TOGETHER } from '#shared/contract/goals'
import type { Adoption, Ambition } from '#shared/goals'
import type { Season } from '#shared/season'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import CourseCard from './CourseCard.vue'
import PersonGoals from './PersonGoals.vue'
import { blankDraft, type Draft, useSearch } from './search'

const { people } = defineProps<{ people: readonly { id: string; name: string }[] }>()
const drafts = defineModel<Draft[]>({ required: true })
defineSlots<{ actions(props: { courses: Adoption[] }): unknown }>()

const isHere = ({ who }: Draft): boolean => people.some(({ id }) => id === who)
const others = computed(() => people.filter(({ id }) => !drafts.value.some(({ who }) => who === id)))
const addPerson = (): void => {
  const [next] = others.value
  if (next) drafts.value = [...drafts.value, blankDraft(next.id)]
}
watchEffect(() => {
  if (!drafts.value.every(isHere)) drafts.value = drafts.value.filter(isHere)
  else if (!drafts.value.length) addPerson()
})

const ambitions = computed((): Ambition[] =>
  drafts.value
    .filter((draft) => draft.goals.length && isHere(draft))
    .map(({ titles: _titles, ...ambition }) => ambition),
)
const { planning, stale, running, error, go, cancel } = useSearch(() => ambitions.value)
const adoptions = computed((): Adoption[] =>
  (stale.value ? [] : (planning.value?.courses ?? [])).flatMap(({ who, steps }) => {
    const ambition = ambitions.value.find((one) => one.who === who)
    return ambition && steps.length
      ? { ambition, steps: steps.map(({ season, activity }) => ({ season, activity })) }
      : []
  }),
)

const pin = (who: string, season: Season, activity: Activity | null): void => {
  const repinned = ({ pins }: Draft): Draft['pins'] => [
    ...pins.filter((one) => one.season !== season),
    ...(activity ? [{ season, activity }] : []),
  ]
  drafts.value = drafts.value.map((draft) =>
    draft.who === who ? { ...draft, pins: repinned(draft) } : draft,
  )
}
</script>

<template>
  <PersonGoals
    v-for="(draft, at) in drafts"
    :key="at"
    :model-value="draft"
    :people="people.filter((one) => one.id === draft.who || others.includes(one))"
    :removable="drafts.length > 1"
    @update:model-value="drafts = drafts.with(at, $event)"
    @remove="drafts = drafts.toSpliced(at, 1)"
  />
  <div class="row searching">
    <button v-if="others.length && drafts.length < MOST_TOGETHER" class="button" @click="addPerson">
      Plan someone else too
    </button>
    <template v-if="running">
      <progress :value="planning?.progress ?? 0" aria-label="How far the search has come" />
      <button class="button" @click="cancel">Cancel</button>
    </template>
    <button v-else-if="ambitions.length && !planning?.finished && !error" class="button" @click="go">
      Go on searching
    </button>
    <span class="row push"><slot v-if="adoptions.length" name="actions" :courses="adoptions" /></span>
  </div>
  <ErrorNotice :error />
  <CourseCard
    v-for="course in planning?.courses"
    :key="course.who"
    :class="{ stale }"
    :aria-busy="stale"
    :course
    :people
    :searching="!planning?.finished"
    @pin="(season, activity) => pin(course.who, season, activity)"
  />
  <EmptyState
    v-if="!ambitions.length"
    title="How soon, and what first?"
    text="Type a goal above. The planner finds the quickest way to it from the books, teachers and vis that the covenant has, and changes nothing until you say so."
  />
</template>

<style scoped>
.searching {
  min-height: 32px;
}
progress {
  flex: 1;
  accent-color: var(--accent-fill);
}
.stale {
  opacity: 0.6;
}
</style>
