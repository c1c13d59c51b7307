<script setup lang="ts">
import FigureTable from './FigureTable.vue'
import type { Pass } from './pass'

defineProps<{ pass: Pass }>()
</script>

<template>
  <FigureTable
    :pass
    kind="harvest"
    title="Vis harvest"
    subject="Source"
    input="pawns"
    unit="Pawns"
    :max="1000"
  >
    The covenant has no vis sources. Add them under <RouterLink to="/vis">Vis</RouterLink>, and they are
    gathered here each year.
  </FigureTable>
</template>
