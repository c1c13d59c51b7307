<!-- Those who have yet to roll to avoid Twilight, each with the way there. -->
<script setup lang="ts">
import { counted } from '#shared/words'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'

const saga = useSaga()
const { data: due } = useQuery('rolls.twilightsDue', () => ({ at: saga.season }))
</script>

<template>
  <p v-for="{ who, name, points } in due" :key="who" class="notice">
    {{ name }} faces Twilight, after {{ counted(points, 'Warping Point') }}.
    <RouterLink :to="{ path: '/dice', query: { roll: 'twilight', who } }"
      >Roll {{ name }}’s Twilight</RouterLink
    >
  </p>
</template>
