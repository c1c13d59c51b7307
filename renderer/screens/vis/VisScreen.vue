<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Art } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import { counted, plain } from '#shared/words'
import ErrorNotice from '../../components/ErrorNotice.vue'
import PageHeader from '../../components/PageHeader.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import VisDialog from './VisDialog.vue'
import VisGrid from './VisGrid.vue'
import VisLedger from './VisLedger.vue'
import VisSources from './VisSources.vue'

const saga = useSaga()
const { data: vis, error } = useQuery('vis.view', () => ({ at: saga.season }))
const chosen = ref(COVENANT)
const store = computed(() => vis.value?.stores.find(({ id }) => id === chosen.value) ?? vis.value?.stores[0])
const changing = ref<{ spend?: boolean; art?: Art }>()
</script>

<template>
  <PageHeader title="Vis" caption="Choose an Art to add or spend its pawns.">
    <button class="button" @click="changing = { spend: true }">Spend vis</button>
    <button class="button primary" @click="changing = {}">Add vis</button>
  </PageHeader>
  <ErrorNotice :error />
  <template v-if="vis && store">
    <div v-if="vis.stores.length > 1" class="tabs" role="group" aria-label="Stores">
      <button
        v-for="{ id, name, total } in vis.stores"
        :key="id"
        :aria-pressed="id === store.id"
        @click="chosen = id"
      >
        {{ name }} <span class="muted">{{ plain(total) }}</span>
      </button>
    </div>
    <div class="columns">
      <div class="stack">
        <section class="card">
          <header class="row spread">
            <h2>{{ store.name }}</h2>
            <span class="muted">{{ counted(store.total, 'pawn') }}</span>
          </header>
          <VisGrid :pawns="store.pawns" @pick="changing = { art: $event }" />
        </section>
        <VisLedger :ledger="vis.ledger.filter((row) => row.store === store?.id)" />
      </div>
      <VisSources :sources="vis.sources" />
    </div>
  </template>
  <VisDialog v-if="changing" v-bind="changing" :store="store?.id" @close="changing = undefined" />
</template>
