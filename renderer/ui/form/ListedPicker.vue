<!-- Picks from a kind of the catalogue, or from a list that the rules give. -->
<script setup lang="ts">
import { inject } from 'vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import SearchPicker from '../SearchPicker.vue'
import { FORM_SEASON } from './pickers'

const { from } = defineProps<{ from: string; free?: boolean }>()
const model = defineModel<string>({ default: '' })
const saga = useSaga()
const at = inject(FORM_SEASON, () => saga.season)
const { data: options } = useQuery('rules.options', () => ({ from, at: at() }))
</script>

<template>
  <SearchPicker v-model="model" :options="options ?? []" :free />
</template>
