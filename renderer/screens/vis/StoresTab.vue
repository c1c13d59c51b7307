<!-- The store and the Art in view are kept in the address, so that a notice can lead to them. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { Art } from '#shared/arts'
import type { LotRow, VisView } from '#shared/contract/journal'
import { counted, plain } from '#shared/words'
import FlavouredVis from './FlavouredVis.vue'
import TransactionDialog, { type Transaction } from '../../parts/vis/TransactionDialog.vue'
import VisChart from './VisChart.vue'
import VisDialog, { type Change } from './VisDialog.vue'
import VisGrid from './VisGrid.vue'
import VisLedger from './VisLedger.vue'
import VisLots from './VisLots.vue'

const ALL = 'all'

const { vis } = defineProps<{ vis: VisView }>()
const route = useRoute()
const router = useRouter()
const show = (query: { store?: string; art?: Art }): unknown =>
  router.replace({ query: { ...route.query, ...query } })

const store = computed(() =>
  route.query.store === ALL
    ? undefined
    : (vis.stores.find(({ id }) => id === route.query.store) ?? vis.stores[0]),
)
const art = computed(() => Art.safeParse(route.query.art).data)
const inView = (one: { store: string; art: Art }): boolean =>
  one.store === (store.value?.id ?? one.store) && one.art === (art.value ?? one.art)

const ledger = computed(() =>
  vis.ledger.filter(inView).map((row) => ({
    ...row,
    of: [!art.value && row.art, !store.value && vis.stores.find(({ id }) => id === row.store)?.name]
      .filter(Boolean)
      .join(', '),
  })),
)

const changing = shallowRef<Change>()
const transaction = shallowRef<Transaction>()
const known = computed(() => ({ store: store.value?.id, art: art.value }))
const move = ({ id: lot, store: from, art, pawns, form }: LotRow): Transaction => ({
  title: `Move ${form ?? art}`,
  event: { kind: 'visTransfer', lot, from, art, pawns },
  fixed: ['from', 'art'],
})
</script>

<template>
  <div v-if="vis.stores.length > 1" class="row stores" role="group" aria-label="Stores">
    <button
      v-for="{ id, name, total } in [...vis.stores, { id: ALL, name: 'All together', total: vis.total }]"
      :key="id"
      class="button small"
      :aria-pressed="id === (store?.id ?? ALL)"
      @click="show({ store: id })"
    >
      {{ name }} <span class="muted">{{ plain(total) }}</span>
    </button>
  </div>
  <div class="columns">
    <div class="stack">
      <section class="card stack">
        <div class="row spread">
          <h2>{{ store?.name ?? 'All together' }}</h2>
          <span class="muted">{{ counted(store?.total ?? vis.total, 'pawn') }}</span>
        </div>
        <VisGrid
          :pawns="store?.pawns ?? vis.all"
          :reserve="store?.reserve"
          :chosen="art"
          @pick="show({ art: $event === art ? undefined : $event })"
        />
        <div class="row actions">
          <button class="button primary" @click="changing = known">Add vis</button>
          <button class="button" @click="changing = { ...known, spend: true }">Spend vis</button>
          <button
            class="button"
            @click="transaction = { event: { kind: 'visTransfer', from: store?.id, art } }"
          >
            Transfer
          </button>
          <button class="button" @click="transaction = { event: { kind: 'visTrade', store: store?.id } }">
            Trade
          </button>
          <button class="button" @click="transaction = { event: { kind: 'visRecount', ...known } }">
            Recount
          </button>
        </div>
      </section>
      <VisLedger :title="art ? `Ledger of ${art}` : 'Ledger'" :ledger>
        <button v-if="art" class="link" @click="show({ art: undefined })">Show every Art</button>
      </VisLedger>
    </div>
    <div class="stack">
      <VisChart v-bind="known" />
      <FlavouredVis v-bind="known" />
      <VisLots
        :lots="vis.lots.filter(inView).reverse()"
        @spend="changing = { spend: true, lot: $event.id, store: $event.store, art: $event.art }"
        @transfer="transaction = move($event)"
      />
    </div>
  </div>
  <VisDialog v-if="changing" v-bind="changing" @close="changing = undefined" />
  <TransactionDialog v-if="transaction" v-bind="transaction" @close="transaction = undefined" />
</template>

<style scoped>
.stores,
.actions {
  gap: 6px;
}
.stores > [aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
}
</style>
