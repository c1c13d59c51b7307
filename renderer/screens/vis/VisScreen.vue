<script setup lang="ts">
import { computed } from 'vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'
import StoresTab from './StoresTab.vue'
import VisCosts from './VisCosts.vue'
import VisSources from './VisSources.vue'
import WagesTab from './WagesTab.vue'

const TABS = { '': 'Stores', wages: 'Wages and debts', sources: 'Sources and costs' }

const { tab = '' } = defineProps<{ tab?: string }>()
const saga = useSaga()
const shown = computed(() => (tab in TABS ? tab : ''))
const { data: vis, error } = useQuery('vis.view', () => ({ at: saga.season }))
const { data: charter, error: charterError } = useQuery('vis.charter', () =>
  shown.value ? { at: saga.season } : null,
)
</script>

<template>
  <PageHeader
    title="Vis"
    caption="The covenant’s pawns and each magus’s own. Click a balance to see its entries."
  />
  <nav class="tabs" aria-label="Parts of the accounts">
    <RouterLink
      v-for="(label, id) in TABS"
      :key="id"
      :to="`/vis/${id}`"
      :aria-current="id === shown ? 'page' : 'false'"
    >
      {{ label }}
    </RouterLink>
  </nav>
  <ErrorNotice :error="error ?? charterError" />
  <template v-if="vis">
    <div v-if="vis.overdrafts.length" class="notice">
      <DataTable
        label="Overdrafts"
        bare
        unfiltered
        :height="110"
        :rows="vis.overdrafts.toReversed()"
        :columns="[{ label: 'Overdraft', id: 'link' }]"
      >
        <template #link="{ row }"
          ><RouterLink :to="row.to">{{ row.text }}</RouterLink></template
        ></DataTable
      >
    </div>
    <StoresTab v-if="!shown" :vis />
    <WagesTab v-else-if="charter && shown === 'wages'" :charter :vis />
    <div v-else-if="charter" class="columns">
      <VisSources :sources="vis.sources" :stores="vis.stores" />
      <VisCosts :costs="charter.costs" />
    </div>
  </template>
</template>

<style scoped>
.notice :deep(td) {
  padding: 1px 0;
  border: 0;
}
</style>
