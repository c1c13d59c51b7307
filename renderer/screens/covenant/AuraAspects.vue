<script setup lang="ts">
import { shallowRef } from 'vue'
import type { AspectedAura } from '#shared/contract/packs'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import TransactionDialog from '../../parts/vis/TransactionDialog.vue'
import DataTable from '../../ui/DataTable.vue'

const saga = useSaga()
const { data: auras } = useQuery('packs.auras', () => ({ at: saga.season }))
const changing = shallowRef<AspectedAura>()
</script>

<template>
  <section v-if="auras" class="card" aria-label="Aspects of the auras">
    <header class="row">
      <h2>Aspects of the auras</h2>
      <span class="tag">house rule</span>
    </header>
    <DataTable
      label="Auras"
      bare
      :rows="auras"
      :columns="[
        { label: 'Place', value: (row) => row.name, heads: true },
        { label: 'Aura', value: (row) => row.aura, class: 'nowrap' },
        {
          label: 'Aspects',
          value: (row) => row.words || 'No aspects',
          class: (row) => ({ muted: !row.words }),
        },
        { label: 'Change', id: 'change', number: true },
      ]"
    >
      <template #change="{ row }"
        ><button class="link" :aria-label="`Change the aspects of ${row.name}`" @click="changing = row">
          Change
        </button></template
      ></DataTable
    >
  </section>
  <TransactionDialog
    v-if="changing"
    :title="`Aspects: ${changing.name}`"
    :event="{
      kind: 'aspects',
      place: changing.place,
      aspects: changing.aspects.length ? changing.aspects : [''],
    }"
    :fixed="['place']"
    @close="changing = undefined"
  />
</template>
