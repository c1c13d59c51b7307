<!-- What an event would warn of, shown while its form is still open. -->
<script setup lang="ts">
import { Event } from '#shared/events'
import WarningList from '../../ui/WarningList.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'

const { event } = defineProps<{ event: object }>()
const saga = useSaga()
const { data: warnings } = useQuery('journal.warnings', () => {
  const { data } = Event.safeParse(event)
  return data ? { event: data, at: saga.season } : null
})
</script>

<template>
  <div role="status"><WarningList :warnings="warnings ?? []" /></div>
</template>
