<!-- Dated entries with the balance that each left, the newest first. Each opens its entry in the journal. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import type { Season } from '#shared/season'
import { plain, signed } from '#shared/words'
import RemoveEntryDialog from '../../ui/RemoveEntryDialog.vue'
import ShowMore from '../../ui/ShowMore.vue'
import { useSaga } from '../../stores/saga'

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
const shown = ref(30)
const rows = computed(() => ledger.toReversed().slice(0, shown.value))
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
    <table v-else class="table" :aria-label="title">
      <thead>
        <tr>
          <th>When</th>
          <th>What</th>
          <th v-if="mixed">Of</th>
          <th class="number">Pawns</th>
          <th class="number">Balance</th>
          <th><span class="visually-hidden">Remove</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, place) in rows" :key="place">
          <td class="nowrap muted">{{ saga.label(row.season) }}</td>
          <td>
            <RouterLink class="row-link entry" :to="{ query: { ...route.query, entry: row.id } }">{{
              row.summary
            }}</RouterLink>
          </td>
          <td v-if="mixed">{{ row.of }}</td>
          <td class="number" :class="{ good: row.pawns > 0 }">
            <b>{{ signed(row.pawns) }}</b>
          </td>
          <td class="number" :class="{ bad: row.balance < 0 }">{{ plain(row.balance) }}</td>
          <td class="number remove">
            <button
              class="button quiet small"
              :aria-label="`Remove: ${row.summary}`"
              title="Remove this entry"
              @click="removing = row"
            >
              ×
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <ShowMore v-model="shown" :of="ledger.length" />
  </section>
  <RemoveEntryDialog v-if="removing" :entry="removing" @close="removing = undefined" />
</template>

<style scoped>
.remove {
  width: 0;
  padding: 0;
}
.entry {
  font-weight: 400;
}
</style>
