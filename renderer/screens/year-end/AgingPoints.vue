<!-- Where each Aging Point of the player's choice goes. -->
<script setup lang="ts">
import { Characteristic, CHARACTERISTIC_NAMES } from '#shared/character'
import { capitalised } from '#shared/words'

defineProps<{ name: string }>()
const chosen = defineModel<Characteristic[]>({ required: true })

const pick = (place: number, { target }: Event): void => {
  if (target instanceof HTMLSelectElement)
    chosen.value = chosen.value.with(place, Characteristic.parse(target.value))
}
</script>

<template>
  <select
    v-for="(value, place) in chosen"
    :key="place"
    :value
    :aria-label="`${name}’s Aging Point${chosen.length > 1 ? ` ${place + 1}` : ''}`"
    @change="pick(place, $event)"
  >
    <option v-for="(label, key) in CHARACTERISTIC_NAMES" :key :value="key">
      {{ chosen.length > 1 ? capitalised(key) : label }}
    </option>
  </select>
</template>
