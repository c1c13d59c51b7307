<!-- A season that opens its entry, to be corrected, moved or removed. -->
<script setup lang="ts">
import { useRoute } from 'vue-router'
import type { Season } from '#shared/season'
import { useSaga } from '../../stores/saga'

defineProps<{ entry: number; season: Season }>()
const saga = useSaga()
const route = useRoute()
</script>

<template>
  <RouterLink class="nowrap" :to="{ query: { ...route.query, entry } }" title="Open the entry">{{
    saga.label(season)
  }}</RouterLink>
</template>
