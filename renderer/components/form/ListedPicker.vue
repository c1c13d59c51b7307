<!-- Picks from a kind of the catalogue, or from a list that the rules give. -->
<script setup lang="ts">
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import SearchPicker from '../SearchPicker.vue'

const { from } = defineProps<{ from: string; free?: boolean }>()
const model = defineModel<string>({ default: '' })
const saga = useSaga()
const { data: options } = useQuery('rules.options', () => ({ from, at: saga.season }))
</script>

<template>
  <SearchPicker v-model="model" :options="options ?? []" :free />
</template>
