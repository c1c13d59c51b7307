<!-- The button that changes the one record of its kind, or begins it. The slot is its label. -->
<script setup lang="ts">
import { ref } from 'vue'
import type { RecordKind } from '#shared/covenant-records'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import RecordDialog from './RecordDialog.vue'

defineProps<{ kind: RecordKind; primary?: boolean }>()
const saga = useSaga()
const open = ref(false)
const { data: records } = useQuery('covenant.records', () => (open.value ? { at: saga.season } : null))
</script>

<template>
  <button class="button" :class="{ primary }" @click="open = true"><slot /></button>
  <RecordDialog
    v-if="open && records"
    :kind
    :row="records[kind].find(({ until }) => until === null)"
    @close="open = false"
  />
</template>
