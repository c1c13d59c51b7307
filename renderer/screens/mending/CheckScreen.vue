<!-- The file's own check, and the whole journal played again by today's rules. -->
<script setup lang="ts">
import { Ticks } from '#shared/contract/mending'
import { counted } from '#shared/words'
import { call } from '../../client'
import { orToast, perform } from '../../commands'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useReview } from '../../stores/review'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'

const saga = useSaga()
const { data: check, error } = useQuery('mend.check', () => ({}))
const review = async (): Promise<unknown> => {
  const ticks = Ticks.parse({ seed: crypto.randomUUID() })
  return perform('mend.commit', await useReview().ask(await call('mend.preview', ticks), ticks))
}
</script>

<template>
  <PageHeader
    title="Check the saga"
    caption="Every entry is played again with its own dice. Nothing changes unasked."
  >
    <button v-if="check?.differences.length" class="button primary" @click="orToast(review())">
      Review {{ counted(check.differences.length, 'difference') }}…
    </button>
  </PageHeader>
  <ErrorNotice :error />
  <div v-if="check?.damage.length" class="notice bad" role="alert">
    <p>The file is damaged. Restore its latest backup.</p>
    <p v-for="fault in check.damage" :key="fault" class="small">{{ fault }}</p>
  </div>
  <div v-else-if="check?.differences.length" class="card flush">
    <DataTable
      label="Differences"
      :rows="check.differences"
      :columns="[
        {
          label: 'When',
          value: (row) => row.season,
          text: (row) => saga.label(row.season),
          class: 'nowrap muted',
        },
        { label: 'Entry', value: (row) => row.summary },
        { label: 'As played', text: (row) => row.before.join('; ') || 'Nothing' },
        { label: 'By the rules', text: (row) => row.after.join('; ') || 'Nothing' },
      ]"
    />
  </div>
  <EmptyState
    v-else-if="check"
    title="All is in order"
    :text="`The file is sound, and the rules agree with ${counted(check.entries, 'entry', 'entries')}.`"
  />
  <p v-else-if="!error" class="muted">Playing the journal again…</p>
</template>
