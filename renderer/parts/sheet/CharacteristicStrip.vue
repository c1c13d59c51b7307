<script setup lang="ts">
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '#shared/character'
import type { Sheet } from '#shared/views/sheet'
import { capitalised, counted, signed } from '#shared/words'
import TotalValue from '../../ui/TotalValue.vue'

defineProps<{ sheet: Sheet }>()
</script>

<template>
  <dl class="card">
    <div v-for="name in CHARACTERISTICS" :key="name">
      <dt class="muted" :title="CHARACTERISTIC_NAMES[name]">{{ capitalised(name) }}</dt>
      <dd class="score">
        <TotalValue
          v-if="sheet.characteristicTotals[name].terms.length > 1 || sheet.totals"
          :total="sheet.characteristicTotals[name]"
          sign
        />
        <template v-else>{{ signed(sheet.characteristics[name]) }}</template>
      </dd>
      <dd v-if="sheet.agingPoints[name]" class="muted aging">
        {{ counted(sheet.agingPoints[name], 'Aging Point') }}
      </dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(8, minmax(0, 1fr));
  text-align: center;
}
.score {
  font-size: 18px;
  font-weight: 600;
}
.aging {
  font-size: 11px;
}
</style>
