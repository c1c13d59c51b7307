<script setup lang="ts">
import { computed, ref } from 'vue'
import type { VisView } from '#shared/contract/journal'
import { plain, signed } from '#shared/words'
import RemoveEntryDialog from '../../components/RemoveEntryDialog.vue'
import ShowMore from '../../components/ShowMore.vue'
import { useSaga } from '../../stores/saga'

const { ledger } = defineProps<{ ledger: VisView['ledger'] }>()
const saga = useSaga()
const shown = ref(30)
const rows = computed(() => ledger.toReversed().slice(0, shown.value))
const removing = ref<VisView['ledger'][number]>()
</script>

<template>
  <section class="card">
    <h2>Ledger</h2>
    <p v-if="!ledger.length" class="muted">Every pawn gained or spent will be listed here.</p>
    <table v-else class="table" aria-label="Ledger">
      <thead>
        <tr>
          <th>When</th>
          <th>What</th>

          <th>Art</th>
          <th class="number">Pawns</th>
          <th class="number">Balance</th>
          <th><span class="visually-hidden">Remove</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, place) in rows" :key="place">
          <td class="nowrap muted">{{ saga.label(row.season) }}</td>
          <td>{{ row.summary }}</td>

          <td>{{ row.art }}</td>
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
</style>
