<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { VisView } from '#shared/contract/journal'
import type { VisCharter, VisClaim } from '#shared/contract/vis'
import { COVENANT } from '#shared/covenant'
import { counted, listed, plain } from '#shared/words'
import TransactionDialog, { type Transaction } from '../../parts/vis/TransactionDialog.vue'
import DataTable from '../../ui/DataTable.vue'
import VisLedger from './VisLedger.vue'

const { charter, vis } = defineProps<{ charter: VisCharter; vis: VisView }>()
const transaction = shallowRef<Transaction>()
const opened = ref<string>()
const claim = computed(() => charter.claims.find(({ id }) => id === opened.value))
const inStore = computed(() =>
  Object.entries(vis.stores.find(({ id }) => id === COVENANT)?.pawns ?? {})
    .filter(([, pawns]) => pawns > 0)
    .map(([art, pawns]) => `${pawns} ${art}`),
)
const toggle = ({ id }: VisClaim): void => void (opened.value = opened.value === id ? undefined : id)
const draw = ({ id, name, owed }: VisClaim): Transaction => ({
  title: `${name} draws vis`,
  hint: `The covenant’s store has ${listed(inStore.value) || 'nothing'}.`,
  event: { kind: 'visDraw', who: id, pawns: owed > 0 ? owed : undefined },
})
</script>

<template>
  <div class="columns">
    <div class="stack">
      <section class="card">
        <header class="row spread">
          <h2>Owed by the covenant: {{ counted(charter.owed, 'pawn') }}</h2>
          <button class="button small" @click="transaction = { event: { kind: 'visDebt' } }">
            Record vis owed
          </button>
        </header>
        <DataTable
          v-if="charter.claims.length"
          label="Vis owed"
          :rows="charter.claims"
          :row-key="(row) => row.id"
          :columns="[
            { label: 'To', value: (row) => row.name, heads: true },
            { label: 'Still owed', id: 'owed', value: (row) => row.owed, number: true },
            { label: 'Drawn so far', id: 'drawn', value: (row) => row.drawn, number: true },
            { label: 'In their own store', id: 'held', value: (row) => row.held, number: true },
            { label: 'Draw', id: 'draw', unheaded: true, number: true },
          ]"
        >
          <template #owed="{ row: one }">
            <button
              class="link"
              :aria-label="`Owed to ${one.name}: ${one.owed}`"
              :aria-expanded="one === claim"
              @click="toggle(one)"
            >
              {{ plain(one.owed) }}
            </button>
          </template>
          <template #drawn="{ row: one }">
            <button
              class="link"
              :aria-label="`Drawn by ${one.name}: ${one.drawn}`"
              :aria-expanded="one === claim"
              @click="toggle(one)"
            >
              {{ one.drawn }}
            </button>
          </template>
          <template #held="{ row: one }">
            <RouterLink :to="`/vis?store=${one.id}`" :aria-label="`Held by ${one.name}: ${one.held}`">{{
              plain(one.held)
            }}</RouterLink>
          </template>
          <template #draw="{ row: one }">
            <button
              class="button small"
              :aria-label="`Draw for ${one.name}`"
              @click="transaction = draw(one)"
            >
              Draw
            </button>
          </template></DataTable
        >
        <p v-else class="muted">Add magi under Characters, and what each is owed is kept here.</p>
      </section>
      <VisLedger v-if="claim" :title="`Owed to ${claim.name}`" :ledger="claim.entries" />
    </div>
    <section class="card stack tight">
      <div class="row spread">
        <h2>The rule</h2>
        <button class="button small" @click="transaction = { event: { kind: 'visPay', ...charter.pay } }">
          {{ charter.pay ? 'Change the rule' : 'State the rule' }}
        </button>
      </div>
      <p v-if="charter.pay">
        <b>{{ counted(charter.pay.yearly, 'pawn') }}</b> a year to each magus, and
        <b>{{ counted(charter.pay.service, 'pawn') }}</b> for a season of service.
      </p>
      <p v-else>The covenant pays no vis.</p>
      <p class="muted">
        Type “service” in the <RouterLink to="/seasons">Seasons</RouterLink> grid for a season that is paid.
        You confirm the pay at each year’s end, and it is owed until it is drawn.
      </p>
    </section>
  </div>
  <TransactionDialog v-if="transaction" v-bind="transaction" @close="transaction = undefined" />
</template>
