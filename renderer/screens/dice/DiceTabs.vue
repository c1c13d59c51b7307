<!-- The guided rolls, and the pages that stand beside them. -->
<script setup lang="ts">
import { useRoute, useRouter } from 'vue-router'
import { looking } from '../../looking'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'

defineProps<{ chosen?: string }>()
const saga = useSaga()
const route = useRoute()
const router = useRouter()
const { data: rolls } = useQuery('rolls.list', () => ({ at: saga.season }))

const PAGES = {
  ...(looking === undefined && { '/dice/fight': 'Fight or certamen' }),
  '/dice/tonight': 'Tonight’s page',
}

const choose = (roll: string): void =>
  void (route.path === '/dice'
    ? router.replace({ query: { ...route.query, roll } })
    : router.push({ path: '/dice', query: { roll } }))
</script>

<template>
  <div class="tabs" role="group" aria-label="Kind of roll">
    <button v-for="{ id, title } in rolls" :key="id" :aria-pressed="id === chosen" @click="choose(id)">
      {{ title }}
    </button>
    <RouterLink v-for="(title, to) in PAGES" :key="to" :to>{{ title }}</RouterLink>
  </div>
</template>
