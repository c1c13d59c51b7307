<!-- One person's goals and limits. A goal is typed, or made in a form. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { type Goal, MOST_GOALS } from '#shared/goals'
import { seasonNames } from '#shared/season'
import { counted, listed } from '#shared/words'
import { call } from '../../client'
import { useAttempt } from '../../commands'
import { useSaga } from '../../stores/saga'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import GoalDialog from './GoalDialog.vue'
import LimitsDialog from './LimitsDialog.vue'
import type { Draft } from './search'

const { people } = defineProps<{ people: readonly { id: string; name: string }[]; removable: boolean }>()
const draft = defineModel<Draft>({ required: true })
const emit = defineEmits<{ remove: [] }>()
const saga = useSaga()
const { error, attempt } = useAttempt()

const name = computed(() => people.find(({ id }) => id === draft.value.who)?.name ?? '')
const text = ref('')
/** The place of the goal that is in the form. */
const editing = ref<number>()
const limiting = ref(false)
const change = (part: Partial<Draft>): void => void (draft.value = { ...draft.value, ...part })

const put = (at: number, goal?: Goal, title = ''): void => {
  const { goals, titles } = draft.value
  if (goal && at === goals.length && titles.includes(title)) return
  change({
    goals: goals.toSpliced(at, 1, ...(goal ? [goal] : [])),
    titles: titles.toSpliced(at, 1, ...(goal ? [title] : [])),
  })
}
const add = (): Promise<boolean> =>
  attempt(async () => {
    if (!text.value) return void (editing.value = draft.value.goals.length)
    const { goal, title } = await call('goals.read', { text: text.value })
    put(draft.value.goals.length, goal, title)
    text.value = ''
  })

const limits = computed(() => {
  const { owed, vis, books, teachers, obliging, leaveLab, surroundings, replan } = draft.value.limits
  return [
    owed.length > 0 && `owes ${listed(owed.map((place) => seasonNames(saga.opens)[place] ?? ''))}`,
    vis !== undefined && `at most ${counted(vis, 'pawn')}`,
    books.length > 0 && `avoids ${counted(books.length, 'book')}`,
    teachers.length > 0 && `avoids ${counted(teachers.length, 'person', 'people')}`,
    obliging.length > 0 && `${counted(obliging.length, 'helper')} on call`,
    leaveLab && 'leaves the laboratory as it is',
    surroundings && 'studies in the presence of the Art',
    replan && 'plans over existing plans',
  ].filter(Boolean)
})
</script>

<template>
  <section class="card stack tight" :aria-label="`Goals of ${name}`">
    <form class="row" @submit.prevent="add">
      <select
        :value="draft.who"
        aria-label="Whose goals"
        @change="change({ who: ($event.target as HTMLSelectElement).value, pins: [] })"
      >
        <option v-for="one in people" :key="one.id" :value="one.id">{{ one.name }}</option>
      </select>
      <template v-if="draft.goals.length < MOST_GOALS">
        <input
          v-model.trim="text"
          aria-label="Goal"
          placeholder="Creo 15, spell Pilum of Fire, lab total CrCo 40, longevity 10…"
          maxlength="300"
          autocomplete="off"
          @input="error = undefined"
        />
        <button class="button" :class="{ primary: !draft.goals.length }">Add the goal</button>
        <button type="button" class="button" @click="editing = draft.goals.length">Other goals…</button>
      </template>
      <button type="button" class="button" @click="limiting = true">Limits…</button>
      <button
        v-if="removable"
        type="button"
        class="button quiet"
        :aria-label="`Leave out ${name}`"
        @click="emit('remove')"
      >
        ✕
      </button>
    </form>
    <ErrorNotice :error />
    <div v-if="draft.goals.length || limits.length" class="row">
      <span v-for="(title, at) in draft.titles" :key="at" class="goal">
        <button class="row-link" title="Change this goal" @click="editing = at">{{ title }}</button>
        <button class="button quiet small" :aria-label="`Remove ${title}`" @click="put(at)">✕</button>
      </span>
      <span v-if="limits.length" class="muted">{{ name }}: {{ limits.join(' · ') }}</span>
      <button v-if="draft.pins.length" class="link push" @click="change({ pins: [] })">
        Clear {{ counted(draft.pins.length, 'pin') }}
      </button>
    </div>
    <GoalDialog
      v-if="editing !== undefined"
      :name
      :goal="draft.goals[editing]"
      @set="(goal, title) => put(editing ?? 0, goal, title)"
      @close="editing = undefined"
    />
    <LimitsDialog
      v-if="limiting"
      :name
      :limits="draft.limits"
      @set="change({ limits: $event })"
      @close="limiting = false"
    />
  </section>
</template>

<style scoped>
input {
  flex: 1 1 240px;
}
select {
  max-width: 220px;
}
.goal {
  display: inline-flex;
  align-items: center;
  padding-left: 10px;
  border-radius: var(--radius);
  background: var(--band);
}
</style>
