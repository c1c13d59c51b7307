<!-- Who may know of one thing. It needs a label around it, or an `aria-label`. -->
<script setup lang="ts">
import { computed } from 'vue'
import { type Hideable, knownUnmarked, secretKey } from '#shared/topics/secrets'
import { run } from '../../commands'
import { useQuery } from '../../query'

const { what, id, traitKey: key } = defineProps<{ what: Hideable['what']; id: string; traitKey?: string }>()
const { data } = useQuery('secrets.marks', () => ({}))
const knownTo = computed({
  get: () => {
    const mark = data.value?.marks.find((one) => secretKey(one) === secretKey({ what, id, key }))
    return mark ? mark.knownTo : knownUnmarked(what)
  },
  set: (knownTo) => void run('secrets.mark', { what, id, key, knownTo }),
})
const players = computed(
  () => new Set([...(data.value?.players ?? []), ...(knownTo.value ? [knownTo.value] : [])]),
)
</script>

<template>
  <select v-model="knownTo" :class="{ secret: knownTo !== null }" :disabled="!data">
    <option :value="null">Known to all</option>
    <option value="">{{ what === 'sheet' ? 'Known by name only' : 'Secret' }}</option>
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
