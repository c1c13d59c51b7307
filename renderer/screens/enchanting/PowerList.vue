<script setup lang="ts">
import type { PowerView } from '#shared/contract/enchanting'
import TotalValue from '../../ui/TotalValue.vue'

defineProps<{ powers: readonly PowerView[] }>()
</script>

<template>
  <ul v-if="powers.length" class="bare-list">
    <li v-for="(power, place) in powers" :key="place">
      <span>
        {{ power.name }} <span v-if="power.unknown" class="tag">unknown to the magi</span><br />
        <span class="muted small">{{ power.terms }}</span>
      </span>
      <span class="nowrap">{{ power.arts }} <TotalValue :total="power.level" /></span>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  justify-content: space-between;
  gap: 12px;
  padding: 5px 0;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
</style>
