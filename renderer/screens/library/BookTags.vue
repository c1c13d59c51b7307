<script setup lang="ts">
import type { CatalogueRow } from '#shared/contract/books'
import { useSaga } from '../../stores/saga'

defineProps<{ book: CatalogueRow }>()
const saga = useSaga()
</script>

<template>
  <span v-if="book.copyOf" class="tag plain">copy</span>
  <span v-if="book.enigmas" class="tag plain" title="Enigmatic Quality">enigmatic {{ book.enigmas }}</span>
  <span v-if="book.glossed" class="tag plain">glossed</span>
  <span v-if="book.resonance" class="tag plain">resonant</span>
  <span v-if="book.volume" class="tag plain" :title="book.volume">in a volume</span>
  <span v-if="book.lender" class="tag plain">borrowed</span>
  <span v-if="book.loans.length" class="tag" :title="book.loans.map(({ to }) => to).join(', ')">on loan</span>
  <span v-if="book.gone" class="tag" :title="book.gone.fate">gone, {{ saga.label(book.gone.season) }}</span>
</template>

<style scoped>
.tag {
  margin-left: 6px;
}
</style>
