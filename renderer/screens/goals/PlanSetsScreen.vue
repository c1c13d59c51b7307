<script setup lang="ts">
import { ref } from 'vue'
import type { PlanSetRow } from '#shared/views/goals'
import { counted, listed } from '#shared/words'
import { run } from '../../commands'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { useToasts } from '../../stores/toasts'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import GoalTabs from './GoalTabs.vue'
import KeepSetDialog from './KeepSetDialog.vue'
import SetComparison from './SetComparison.vue'

const MOST_NAMED = 4

const saga = useSaga()
const { data: sets, error } = useQuery('planSets.list', () => ({}))
const keeping = ref(false)

const holds = ({ plans, people, last }: PlanSetRow): string =>
  last === null
    ? 'No plans, only routines'
    : `${counted(plans, 'plan')} for ${people.length > MOST_NAMED ? counted(people.length, 'person', 'people') : listed(people)}, to ${saga.label(last)}`

const use = async ({ key, name }: PlanSetRow): Promise<void> => {
  if ((await run('planSets.use', { key })) !== undefined)
    useToasts().show(`“${name}” is now what is planned. Any plans that it replaced are kept here as a set.`)
}
</script>

<template>
  <PageHeader
    title="Goals"
    caption="A set is a named copy of everyone’s plans. Keep a few, and compare where they lead."
  >
    <button class="button" @click="keeping = true">Keep the real plans as a set…</button>
    <RouterLink class="button" to="/seasons">Back to Seasons</RouterLink>
  </PageHeader>
  <GoalTabs />
  <ErrorNotice :error />
  <template v-if="sets?.length">
    <section class="card">
      <h2>Sets of plans</h2>
      <table class="table">
        <tbody>
          <tr v-for="set in sets" :key="set.key">
            <th scope="row">{{ set.name }}</th>
            <td class="muted">{{ holds(set) }}</td>
            <td class="number">
              <span v-if="set.isReal" class="tag plain">The same as the real plans</span>
              <button v-else class="button small" :aria-label="`Make ${set.name} real`" @click="use(set)">
                Make real
              </button>
              <button
                class="button small quiet"
                :aria-label="`Delete ${set.name}`"
                @click="run('planSets.remove', { key: set.key })"
              >
                Delete
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </section>
    <SetComparison :key="sets.map(({ key }) => key).join()" :sets />
  </template>
  <EmptyState
    v-else-if="sets"
    title="No sets are kept yet"
    text="Keep the real plans under a name, and then change them in the Seasons grid as boldly as you like. Or find the quickest way to a goal, and keep that as a set."
  >
    <button class="button primary" @click="keeping = true">Keep the real plans…</button>
    <RouterLink class="button" to="/seasons/goals">Plan toward a goal</RouterLink>
  </EmptyState>
  <KeepSetDialog v-if="keeping" @close="keeping = false" />
</template>
