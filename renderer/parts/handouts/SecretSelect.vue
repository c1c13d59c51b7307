<!-- Who may know of one thing. It needs a label around it, or an `aria-label`. -->
<script setup lang="ts">
import { computed } from 'vue'
import { type Hideable, secretKey } from '#shared/topics/secrets'
import { run } from '../../commands'
import { useQuery } from '../../query'

const { what, id, trait } = defineProps<{ what: Hideable['what']; id: string; trait?: string }>()
const { data } = useQuery('secrets.marks', () => ({}))
const knownTo = computed({
  get: () =>
    data.value?.marks.find((mark) => secretKey(mark) === secretKey({ what, id, trait }))?.knownTo ?? null,
  set: (knownTo) => void run('secrets.mark', { what, id, trait, knownTo }),
})
const players = computed(
  () => new Set([...(data.value?.players ?? []), ...(knownTo.value ? [knownTo.value] : [])]),
)
</script>

<template>
  <select v-model="knownTo" :class="{ secret: knownTo !== null }" :disabled="!data">
    <option :value="null">Known to all</option>
    <option value="">Secret</option>
    <option v-for="player in players" :key="player" :value="player">Known only to {{ player }}</option>
  </select>
</template>

<style scoped>
select {
  width: 190px;
}
.secret {
  border-color: var(--accent);
  background-color: var(--accent-soft);
}
</style>
