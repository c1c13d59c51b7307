<script setup lang="ts">
import { shallowRef } from 'vue'
import type { VisCharter } from '#shared/contract/vis'
import { counted } from '#shared/words'
import { run } from '../../commands'
import { useSaga } from '../../stores/saga'
import SecretSelect from '../../parts/handouts/SecretSelect.vue'
import TransactionDialog, { type Transaction } from '../../parts/vis/TransactionDialog.vue'

defineProps<{ costs: VisCharter['costs'] }>()
const saga = useSaga()
const transaction = shallowRef<Transaction>()
const end = (id: string): Promise<unknown> =>
  run('journal.record', { event: { kind: 'visCostEnds', id }, at: saga.season })
</script>

<template>
  <section class="card">
    <header class="row spread">
      <h2>Standing costs</h2>
      <button class="button small" @click="transaction = { event: { kind: 'visCost' } }">Add a cost</button>
    </header>
    <p v-if="!costs.length" class="muted">
      Add the Aegis and whatever else is paid each year. You are warned before their reserve is touched.
    </p>
    <ul v-else class="bare-list">
      <li v-for="cost in costs" :key="cost.id" class="row spread">
        <div class="stack tight">
          <button
            class="row-link"
            title="Change"
            @click="transaction = { event: { kind: 'visCost', ...cost } }"
          >
            {{ cost.name }}
          </button>
          <p class="muted">
            {{ counted(cost.pawns, 'pawn') }} of {{ cost.art }} a year · reserve
            {{ cost.reserve ?? cost.pawns }}
          </p>
          <SecretSelect :id="cost.id" what="visCost" :aria-label="`Who knows: ${cost.name}`" />
        </div>
        <button class="link" :aria-label="`Stop paying ${cost.name}`" @click="end(cost.id)">Stop</button>
      </li>
    </ul>
  </section>
  <TransactionDialog v-if="transaction" v-bind="transaction" @close="transaction = undefined" />
</template>

<style scoped>
li {
  padding: 7px 0;
  border-top: 1px solid var(--line);
}
</style>
