<script setup lang="ts">
import TwilightsDue from '../../parts/dice/TwilightsDue.vue'
import { useOldEdition } from '../../parts/editions/old-edition'
import FigureTable from './FigureTable.vue'
import type { Pass } from '../../parts/year-end/pass'

defineProps<{ pass: Pass }>()
const old = useOldEdition()
</script>

<template>
  <TwilightsDue />
  <FigureTable
    :pass
    kind="warping"
    :title="old ? 'Twilight Points' : 'Warping'"
    subject="Who"
    input="points"
    unit="Points"
    :max="100"
  >
    <template v-if="old">No magus has completed another span of years on a longevity potion.</template>
    <template v-else
      >Nobody is warped by the year itself, as they would be by a strong aura or a Longevity Ritual.</template
    >
  </FigureTable>
</template>
