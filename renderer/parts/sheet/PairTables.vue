<!-- Casting scores, spontaneous totals and Lab Totals for the fifty pairs, one table at a time. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { PairTable } from '#shared/views/sheet-totals'
import PairGrid from './PairGrid.vue'

const { tables } = defineProps<{ tables: readonly PairTable[] }>()
const chosen = ref<PairTable['id']>()
const shown = computed(() => tables.find(({ id }) => id === chosen.value) ?? tables[0])
</script>

<template>
  <section v-if="shown" class="card stack tight" aria-label="Totals for each Technique and Form">
    <div class="chips" role="group" aria-label="Totals shown">
      <button
        v-for="{ id, title } in tables"
        :key="id"
        class="button small"
        :aria-pressed="id === shown.id"
        @click="chosen = id"
      >
        {{ title }}
      </button>
    </div>
    <PairGrid :key="shown.id" :label="shown.title" :totals="shown.totals" />
    <p class="muted small">{{ shown.note }}</p>
  </section>
</template>
