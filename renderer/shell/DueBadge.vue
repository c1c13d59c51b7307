<!-- Counts the reminders that are due, and announces each as the saga reaches it, on whatever screen she is. -->
<script setup lang="ts">
import { computed, watch } from 'vue'
import { counted } from '#shared/words'
import { useQuery } from '../query'
import { useSaga } from '../stores/saga'
import { useToasts } from '../stores/toasts'

const saga = useSaga()
const { data: threads } = useQuery('timeline.threads', () => ({ at: saga.current }))
const due = computed(() => threads.value?.filter(({ isDue }) => isDue))

watch(due, (now = [], before) => {
  const fresh = before ? now.filter(({ key }) => !before.some((one) => one.key === key)) : []
  if (fresh.length) useToasts().show(fresh.map(({ text }) => `Due now: ${text}`).join('\n'), 'warning')
})
</script>

<template>
  <span v-if="due?.length" class="badge" role="img" :aria-label="`${counted(due.length, 'reminder')} due`">
    {{ due.length }}
  </span>
</template>

<style scoped>
.badge {
  float: right;
  padding: 1px 7px;
  border-radius: 10px;
  background: #d9b84f;
  color: #28211b;
  font-size: 12px;
  font-weight: 600;
}
</style>
