<!-- All that closes the year, of whatever kind. -->
<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '#shared/words'
import ItemTable from '../../parts/year-end/ItemTable.vue'
import type { Pass } from '../../parts/year-end/pass'

const { pass } = defineProps<{ pass: Pass }>()
const items = computed(() => pass.preview.items.filter(({ closes }) => closes))
</script>

<template>
  <details v-if="items.length" class="card">
    <summary>
      <b>{{ counted(items.length, 'entry closes', 'entries close') }} the year.</b> See them all, or leave any
      off
    </summary>
    <ItemTable :pass :items label="Entries that close the year" />
  </details>
</template>
