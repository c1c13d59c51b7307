<script setup lang="ts">
import { computed, ref } from 'vue'
import { type Art, ARTS } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import { counted } from '#shared/words'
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
const stores = computed(() =>
  (vis.value?.stores ?? []).filter(({ id, pawns }) => id === COVENANT || ARTS.some((art) => pawns[art])),
)
const changing = ref<{ spend?: boolean; art?: Art; store?: string }>()
</script>

<template>
  <PageHeader title="Vis" caption="Choose an Art in any store to add or spend its pawns.">
    <button class="button" @click="changing = { spend: true }">Spend vis</button>
    <button class="button primary" @click="changing = {}">Add vis</button>
  </PageHeader>
  <ErrorNotice :error />
  <template v-if="vis">
    <div class="columns">
      <div class="stack">
        <section v-for="{ id, name, pawns, total } in stores" :key="id" class="card" :aria-label="name">
          <header class="row spread">
            <h2>{{ name }}</h2>
            <span class="muted">{{ counted(total, 'pawn') }}</span>
          </header>
          <VisGrid :pawns @pick="changing = { art: $event, store: id }" />
        </section>
      </div>
      <VisSources :sources="vis.sources" />
    </div>
    <VisLedger :ledger="vis.ledger" :stores="vis.stores" />
  </template>
  <VisDialog v-if="changing" v-bind="changing" @close="changing = undefined" />
</template>
