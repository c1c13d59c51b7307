<!-- A known spell's Casting Score under each of the talisman's attunements. The GM judges which one covers it. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { DeviceView, Enchantments } from '#shared/contract/enchanting'
import TotalValue from '../../ui/TotalValue.vue'

const { talisman } = defineProps<{ talisman: NonNullable<Enchantments['talisman']>; device: DeviceView }>()
const spell = ref('')
const scores = computed(() => talisman.casting.find((one) => one.spell === spell.value)?.scores ?? [])
</script>

<template>
  <p>It can be opened to <TotalValue :total="talisman.capacity" /> pawns.</p>
  <div v-if="device.attunements.length && talisman.casting.length" class="row">
    <select v-model="spell" aria-label="Casting Score with the talisman">
      <option value="">Casting Score with it for…</option>
      <option v-for="one in talisman.casting" :key="one.spell">{{ one.spell }}</option>
    </select>
    <span v-for="(total, place) in scores" :key="place">
      <TotalValue :total sign /> <span class="muted small">{{ device.attunements[place]?.name }}</span>
    </span>
  </div>
</template>

<style scoped>
select {
  width: 260px;
}
</style>
