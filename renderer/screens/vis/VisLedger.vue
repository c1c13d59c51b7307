<!-- Dated entries with the balance that each left, the newest first. Each opens its entry in the journal. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import type { Season } from '#shared/season'
import { plain, signed } from '#shared/words'
import RemoveEntryDialog from '../../ui/RemoveEntryDialog.vue'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'

interface Row {
  id: number
  season: Season
  summary: string
  /** Which balance it is, where the rows have several. */
  of?: string
  pawns: number
  balance: number
}

const { ledger } = defineProps<{ title: string; ledger: readonly Row[] }>()
const saga = useSaga()
const route = useRoute()
const rows = computed(() => ledger.toReversed())
const mixed = computed(() => ledger.some(({ of }) => of))
const removing = ref<Row>()
</script>

<template>
  <section class="card">
    <header class="row spread">
      <h2>{{ title }}</h2>
      <slot />
    </header>
    <p v-if="!ledger.length" class="muted">Every pawn gained or spent will be listed here.</p>
    <DataTable
      v-else
      :label="title"
      :height="560"
      :rows
      :columns="[
        {
          label: 'When',
          value: (row) => row.season,
          text: (row) => saga.label(row.season),
          class: 'nowrap muted',
        },
        { label: 'What', id: 'what', value: (row) => row.summary },
        mixed && { label: 'Of', value: (row) => row.of },
        { label: 'Pawns', id: 'pawns', value: (row) => row.pawns, number: true },
        {
          label: 'Balance',
          text: (row) => plain(row.balance),
          number: true,
          class: (row) => ({ bad: row.balance < 0 }),
        },
        { label: 'Remove', id: 'remove', unheaded: true, number: true, class: 'remove' },
      ]"
    >
      <template #what="{ row }"
        ><RouterLink class="row-link entry" :to="{ query: { ...route.query, entry: row.id } }">{{
          row.summary
        }}</RouterLink></template
      >
      <template #pawns="{ row }"
        ><b :class="{ good: row.pawns > 0 }">{{ signed(row.pawns) }}</b></template
      >
      <template #remove="{ row }"
        ><button
          class="button quiet small"
          :aria-label="`Remove: ${row.summary}`"
          title="Remove this entry"
          @click="removing = row"
        >
          ×
        </button></template
      ></DataTable
    >
  </section>
  <RemoveEntryDialog v-if="removing" :entry="removing" @close="removing = undefined" />
</template>

<style scoped>
.card :deep(.remove) {
  width: 0;
  padding: 0;
}
.entry {
  font-weight: 400;
}
</style>
