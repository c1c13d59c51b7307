<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import type { Adoption } from '#shared/goals'
import type { PursuitView } from '#shared/views/goals'
import { listed } from '#shared/words'
import { run } from '../../commands'
import { useGoalDrafts } from '../../parts/goals/drafts'
import GoalPlanner from '../../parts/goals/GoalPlanner.vue'
import { blankDraft } from '../../parts/goals/search'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { useToasts } from '../../stores/toasts'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import GoalTabs from './GoalTabs.vue'
import KeepSetDialog from './KeepSetDialog.vue'

const saga = useSaga()
const { drafts } = storeToRefs(useGoalDrafts())
const { data: everyone, error } = useQuery('people.list', () => ({ at: saga.current }))
const { data: pursuits } = useQuery('goals.list', () => ({}))
const people = computed(() => everyone.value?.filter(({ alive, offStage }) => alive && !offStage))
const keeping = shallowRef<Adoption[]>()

const planAgain = ({ who, goals, titles, limits }: PursuitView): void => {
  drafts.value = [{ who, goals, titles, limits: { ...limits, replan: true }, pins: [] }]
}

const { who, again } = useRoute().query
if (typeof who === 'string' && !drafts.value.some((draft) => draft.who === who))
  drafts.value = [blankDraft(who)]
watch(
  pursuits,
  (all) => {
    const asked = all?.find(({ key }) => key === again)
    if (asked) planAgain(asked)
  },
  { once: true },
)

const adopt = async (courses: Adoption[]): Promise<void> => {
  if ((await run('goals.adopt', { courses })) === undefined) return
  const adopted = courses.map(({ ambition }) => ambition.who)
  drafts.value = drafts.value.map((draft) => (adopted.includes(draft.who) ? blankDraft(draft.who) : draft))
  useToasts().show('The seasons are planned. One Undo takes them back.')
}
</script>

<template>
  <PageHeader
    title="Goals"
    :caption="`The quickest way from ${saga.label(saga.current)}, by this saga’s own rules.`"
  >
    <RouterLink class="button" to="/seasons">Back to Seasons</RouterLink>
  </PageHeader>
  <GoalTabs />
  <ErrorNotice :error />
  <GoalPlanner v-if="people?.length" v-model="drafts" :people>
    <template #actions="{ courses }">
      <button class="button" @click="keeping = courses">Keep as a set…</button>
      <button class="button primary" @click="adopt(courses)">
        Adopt {{ courses.length > 1 ? 'these plans' : 'this plan' }}
      </button>
    </template>
  </GoalPlanner>
  <EmptyState
    v-else-if="people"
    title="Nobody is here to plan for"
    text="Add a magus and some books, and then come back."
  >
    <RouterLink class="button primary" to="/characters">Go to Characters</RouterLink>
  </EmptyState>
  <section v-if="pursuits?.length" class="card">
    <h2>Adopted goals</h2>
    <table class="table">
      <tbody>
        <tr v-for="one in pursuits" :key="one.key">
          <th scope="row" class="nowrap">{{ one.name }}</th>
          <td>{{ listed(one.titles) }}</td>
          <td :class="{ warn: one.standing === 'off course', good: one.standing === 'reached' }">
            {{ one.text }}
          </td>
          <td class="number">
            <button v-if="one.standing !== 'reached'" class="button small" @click="planAgain(one)">
              Plan again
            </button>
            <button class="button small quiet" @click="run('goals.drop', { key: one.key })">
              Stop watching
            </button>
          </td>
        </tr>
      </tbody>
    </table>
  </section>
  <KeepSetDialog v-if="keeping" :courses="keeping" @close="keeping = undefined" />
</template>
