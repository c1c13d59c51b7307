<!-- The flavoured lots of the store and the Art in view. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Art } from '#shared/arts'
import type { FlavouredRow } from '#shared/contract/packs'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import TransactionDialog, { type Transaction } from '../../parts/vis/TransactionDialog.vue'

const { store, art } = defineProps<{ store?: string; art?: Art }>()
const saga = useSaga()
const { data: all } = useQuery('packs.flavouredVis', () => ({ at: saga.season }))
const lots = computed(() =>
  all.value?.filter((lot) => lot.store === (store ?? lot.store) && lot.art === (art ?? lot.art)),
)
const transaction = shallowRef<Transaction>()

const spend = ({ id, name, flavours }: FlavouredRow): Transaction => ({
  title: `Spend ${name}`,
  event: { kind: 'spendFlavoured', lot: id, pawns: 1, purpose: flavours[0]?.purpose },
  fixed: ['lot'],
})
const change = (lot: FlavouredRow): Transaction => ({
  title: `Change or move ${lot.name}`,
  event: { kind: 'flavouredVis', ...lot },
  fixed: ['counted'],
})
</script>

<template>
  <section v-if="lots" class="card" aria-label="Flavoured vis">
    <header class="row">
      <h2>Flavoured vis</h2>
      <span class="tag">house rule</span>
      <button
        class="button small push"
        aria-label="Add flavoured vis"
        @click="transaction = { event: { kind: 'flavouredVis', store, art } }"
      >
        Add
      </button>
    </header>
    <p v-if="!lots.length" class="muted">
      Add vis that is worth more for some purpose, or is good only for one.
    </p>
    <ul v-else class="bare-list">
      <li v-for="lot in lots" :key="lot.id">
        <div>
          <b>{{ lot.name }}</b>
          <p class="muted small">{{ lot.words }}</p>
        </div>
        <button class="link push" :aria-label="`Spend ${lot.name}`" @click="transaction = spend(lot)">
          Spend
        </button>
        <button class="link" :aria-label="`Change ${lot.name}`" @click="transaction = change(lot)">
          Change
        </button>
      </li>
    </ul>
  </section>
  <TransactionDialog v-if="transaction" v-bind="transaction" @close="transaction = undefined" />
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 6px 0;
  border-top: 1px solid var(--line);
}
li > div {
  overflow-wrap: anywhere;
}
</style>
