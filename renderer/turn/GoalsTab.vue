<!-- The planner, for the player's own characters and from what he may know. -->
<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { Adoption } from '#shared/goals'
import { ORDER_LIMITS } from '#shared/orders'
import { run } from '../commands'
import { useGoalDrafts } from '../parts/goals/drafts'
import GoalPlanner from '../parts/goals/GoalPlanner.vue'
import { useSaga } from '../stores/saga'
import { useToasts } from '../stores/toasts'
import { useTurn } from './turn'

const saga = useSaga()
const turn = useTurn()
const router = useRouter()
const { drafts } = storeToRefs(useGoalDrafts())
const people = computed(() => turn.facts.people.map(({ id, name }) => ({ id, name })))

const order = async (courses: Adoption[]): Promise<void> => {
  if ((await run('goals.adopt', { courses })) === undefined) return
  const isCut = courses.some(({ steps }) => steps.length > 4 * ORDER_LIMITS.years)
  drafts.value = []
  useToasts().show(
    `${isCut ? `The first ${ORDER_LIMITS.years} years are` : 'These seasons are'} now among your orders.`,
  )
  saga.goTo(saga.current)
  await router.push('/')
}
</script>

<template>
  <GoalPlanner v-if="people.length" v-model="drafts" :people>
    <template #actions="{ courses }">
      <button class="button primary" @click="order(courses)">Make these my orders</button>
    </template>
  </GoalPlanner>
  <p v-else class="notice">None of your characters is at the covenant.</p>
</template>
