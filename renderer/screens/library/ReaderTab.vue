<script setup lang="ts">
import { computed, ref } from 'vue'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import ReadingList from './ReadingList.vue'

const saga = useSaga()
const { data: roster, error } = useQuery('people.list', () => ({ at: saga.season }))
/** Those who live at the covenant come first. */
const people = computed(() =>
  roster.value?.filter(({ alive }) => alive).sort((a, b) => Number(a.offStage) - Number(b.offStage)),
)
const chosen = ref('')
const who = computed({
  get: () => (people.value?.find(({ id }) => id === chosen.value) ?? people.value?.[0])?.id,
  set: (id) => (chosen.value = id ?? ''),
})
</script>

<template>
  <ErrorNotice :error />
  <ReadingList v-if="who" :who>
    <select v-model="who" aria-label="Reader">
      <option v-for="{ id, name } in people" :key="id" :value="id">{{ name }}</option>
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
