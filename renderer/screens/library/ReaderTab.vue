<script setup lang="ts">
import { computed, ref } from 'vue'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import ReadingList from './ReadingList.vue'

const saga = useSaga()
const { data: people, error } = useQuery('rules.options', () => ({ from: 'borrowers', at: saga.season }))
const chosen = ref('')
const who = computed({
  get: () => (people.value?.find(({ value }) => value === chosen.value) ?? people.value?.[0])?.value,
  set: (id) => (chosen.value = id ?? ''),
})
</script>

<template>
  <ErrorNotice :error />
  <ReadingList v-if="who" :who>
    <select v-model="who" aria-label="Reader">
      <option v-for="{ value, label } in people" :key="value" :value>{{ label }}</option>
    </select>
  </ReadingList>
  <EmptyState
    v-else-if="people"
    title="Nobody to read yet"
    text="Add a character, and the best books for them are listed here."
  >
    <RouterLink class="button" to="/characters">Go to Characters</RouterLink>
  </EmptyState>
</template>
