<!-- With `id`, the wizard plans the rest of that apprenticeship. -->
<script setup lang="ts">
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import WizardSteps from './WizardSteps.vue'

const { id } = defineProps<{ id?: string }>()
const { data, error, reload } = useQuery('apprentices.open', () => ({ who: id }))
</script>

<template>
  <WizardSteps
    v-if="data?.masters.length"
    :key="data.draft.seed"
    :opened="data"
    :replans="!!id"
    @restart="reload"
  />
  <template v-else>
    <PageHeader title="Take an apprentice" />
    <ErrorNotice :error />
    <EmptyState v-if="data" title="No magus to be the master" text="Add a magus to the saga, and come back.">
      <RouterLink class="button primary" to="/characters">Go to Characters</RouterLink>
    </EmptyState>
  </template>
</template>
