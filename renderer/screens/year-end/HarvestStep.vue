<script setup lang="ts">
import YearRows from './YearRows.vue'
import type { Pass } from '../../parts/year-end/pass'

defineProps<{ pass: Pass }>()
</script>

<template>
  <YearRows :pass kind="harvest" title="Vis harvest" subject="Source" sum="gathered">
    The covenant has no vis sources. Add them under <RouterLink to="/vis/sources">Vis</RouterLink>, and they
    are gathered here each year.
  </YearRows>
  <YearRows :pass kind="visUpkeep" title="Standing costs" subject="What for" sum="spent" />
  <YearRows :pass kind="visWages" title="Wages and service pay" subject="Owed to" sum="newly owed" />
</template>
