<script setup lang="ts">
import TwilightsDue from '../dice/TwilightsDue.vue'
import FigureTable from './FigureTable.vue'
import type { Pass } from './pass'

defineProps<{ pass: Pass }>()
</script>

<template>
  <TwilightsDue />
  <FigureTable :pass kind="warping" title="Warping" subject="Who" input="points" unit="Points" :max="100">
    Nobody is warped by the year itself, as they would be by a strong aura or a Longevity Ritual.
  </FigureTable>
</template>
