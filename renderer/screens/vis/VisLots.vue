<script setup lang="ts">
import { ref } from 'vue'
import type { LotRow } from '#shared/contract/journal'
import { yearOf } from '#shared/season'
import { counted } from '#shared/words'
import ShowMore from '../../ui/ShowMore.vue'

defineProps<{ lots: readonly LotRow[] }>()
defineEmits<{ spend: [lot: LotRow]; transfer: [lot: LotRow] }>()
const shown = ref(8)
</script>

<template>
  <section class="card">
    <h2>Lots</h2>
    <p v-if="!lots.length" class="muted">
      Give vis a physical form as you add it, and it is kept here as a lot.
    </p>
    <ul v-else class="bare-list" aria-label="Lots">
      <li v-for="lot in lots.slice(0, shown)" :key="lot.id">
        <div>
          <b>{{ lot.form ?? lot.art }}</b>
          <p class="muted small">
            {{ counted(lot.pawns, 'pawn') }} of {{ lot.art }} · {{ yearOf(lot.since) }}
          </p>
        </div>
        <button class="link push" :aria-label="`Spend ${lot.form ?? lot.art}`" @click="$emit('spend', lot)">
          Spend
        </button>
        <button class="link" :aria-label="`Move ${lot.form ?? lot.art}`" @click="$emit('transfer', lot)">
          Move
        </button>
      </li>
    </ul>
    <ShowMore v-model="shown" :of="lots.length" />
  </section>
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
