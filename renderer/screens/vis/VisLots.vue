<script setup lang="ts">
import type { LotRow } from '#shared/contract/journal'
import { yearOf } from '#shared/season'
import { counted } from '#shared/words'
import DataTable from '../../ui/DataTable.vue'

defineProps<{ lots: readonly LotRow[] }>()
defineEmits<{ spend: [lot: LotRow]; transfer: [lot: LotRow] }>()
</script>

<template>
  <section class="card">
    <h2>Lots</h2>
    <p v-if="!lots.length" class="muted">
      Give vis a physical form as you add it, and it is kept here as a lot.
    </p>
    <DataTable
      v-else
      label="Lots"
      bare
      :height="420"
      :rows="lots"
      :row-key="(lot) => lot.id"
      :columns="[
        { label: 'Lot', id: 'lot', text: (lot) => `${lot.form ?? ''} ${lot.art}`, class: 'wraps' },
        { label: 'Spend or move', id: 'use', number: true },
      ]"
    >
      <template #lot="{ row: lot }"
        ><b>{{ lot.form ?? lot.art }}</b>
        <p class="muted small">
          {{ counted(lot.pawns, 'pawn') }} of {{ lot.art }} · {{ yearOf(lot.since) }}
        </p></template
      >
      <template #use="{ row: lot }"
        ><button class="link" :aria-label="`Spend ${lot.form ?? lot.art}`" @click="$emit('spend', lot)">
          Spend
        </button>
        <button class="link" :aria-label="`Move ${lot.form ?? lot.art}`" @click="$emit('transfer', lot)">
          Move
        </button></template
      ></DataTable
    >
  </section>
</template>

<style scoped>
.link + .link {
  margin-left: 10px;
}
</style>
