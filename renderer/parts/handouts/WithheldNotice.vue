<!-- Warns, beside anything that is made for players, of the passages that wait for her word. -->
<script setup lang="ts">
import { computed } from 'vue'
import { withheldWarning } from '#shared/contract/secrets'
import { useQuery } from '../../query'

const { player } = defineProps<{ player?: string }>()
const { data } = useQuery('secrets.passages', () => (player === undefined ? null : { player }))
const warning = computed(() => player !== undefined && withheldWarning(data.value ?? []))
</script>

<template>
  <p v-if="warning" class="notice no-print" role="status">
    {{ warning }} <RouterLink to="/handouts/secrets">Read and decide</RouterLink>
  </p>
</template>
