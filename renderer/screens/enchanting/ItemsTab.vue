<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import type { DeviceView } from '#shared/contract/enchanting'
import { DEVICE_KINDS } from '#shared/enchantments'
import { matches } from '#shared/words'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'
import DeviceCard from './DeviceCard.vue'
import ItemDialog from './ItemDialog.vue'

const saga = useSaga()
const route = useRoute()
const { data: devices, error } = useQuery('enchanting.devices', () => ({ at: saga.season }))
const search = ref('')
const entering = ref(false)

const effectsOf = ({ powers }: DeviceView): string => powers.map(({ name }) => name).join(', ')
const found = computed(() =>
  (devices.value ?? [])
    .filter((one) => matches(`${one.name} ${one.holderName} ${one.caption} ${effectsOf(one)}`, search.value))
    .sort((a, b) => Number(!!a.lost) - Number(!!b.lost)),
)
const chosen = computed(() => found.value.find(({ id }) => id === route.query.item) ?? found.value[0])
</script>

<template>
  <ErrorNotice :error />
  <template v-if="devices?.length">
    <div class="row spread">
      <input
        v-model="search"
        type="search"
        aria-label="Search the items"
        placeholder="Item, effect or holder"
      />
      <button class="button primary" @click="entering = true">Enter an item</button>
    </div>
    <div v-if="chosen" class="halves">
      <div class="card flush">
        <DataTable
          label="Magic items"
          unfiltered
          :rows="found"
          :row-key="(row) => row.id"
          :row-class="(row) => ({ chosen: row === chosen })"
          :columns="[
            { label: 'Item', id: 'item', value: (row) => row.name, class: 'wraps' },
            { label: 'Kind', value: (row) => (row.talismanOf ? 'Talisman' : DEVICE_KINDS[row.kind]) },
            {
              label: 'Held by',
              id: 'holder',
              value: (row) => (row.lost ? '' : row.holderName),
              class: 'wraps',
            },
            { label: 'Charges', value: (row) => row.charges, number: true },
          ]"
        >
          <template #item="{ row }"
            ><RouterLink
              class="row-link"
              replace
              :to="{ query: { item: row.id } }"
              :aria-current="row === chosen"
              >{{ row.name }}</RouterLink
            >
            <p class="muted small">{{ effectsOf(row) }}</p></template
          >
          <template #holder="{ row }"
            ><span v-if="row.lost" class="tag">lost</span
            ><template v-else>{{ row.holderName }}</template></template
          ></DataTable
        >
      </div>
      <DeviceCard :device="chosen" />
    </div>
    <p v-else class="muted">No item matches. Try fewer words.</p>
  </template>
  <EmptyState
    v-else-if="devices"
    title="No magic items yet"
    text="Enter those that the covenant has or finds. A magus makes new ones from the Work tab of the sheet."
  >
    <button class="button primary" @click="entering = true">Enter an item</button>
  </EmptyState>
  <ItemDialog v-if="entering" action="enter" @close="entering = false" />
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
  align-items: start;
  gap: var(--gap);
}
input {
  width: 260px;
}
.card :deep(.chosen) {
  background: var(--band);
}
</style>
