<!-- Where the Aging Points of the player's choice go: one by a list, several by a count for each Characteristic. -->
<script setup lang="ts">
import { Characteristic, CHARACTERISTIC_NAMES, CHARACTERISTICS } from '#shared/character'
import { capitalised } from '#shared/words'

defineProps<{ name: string }>()
const chosen = defineModel<Characteristic[]>({ required: true })

const typed = ({ target }: Event): string => (target as HTMLInputElement | HTMLSelectElement).value
const countOf = (key: Characteristic): number => chosen.value.filter((one) => one === key).length

/** The sum is fixed, so points come from, or go to, the Characteristic that was set longest ago. */
const setCount = (key: Characteristic, event: Event): void => {
  const others = chosen.value.filter((one) => one !== key)
  const spare = others.at(-1) ?? CHARACTERISTICS.find((one) => one !== key) ?? key
  const wanted = Math.max(0, Math.round(Number(typed(event))))
  chosen.value = chosen.value.map((_, place) => (place < wanted ? key : (others[place - wanted] ?? spare)))
}
</script>

<template>
  <select
    v-if="chosen.length === 1"
    :value="chosen[0]"
    :aria-label="`${name}’s Aging Point`"
    @change="chosen = [Characteristic.parse(typed($event))]"
  >
    <option v-for="(label, key) in CHARACTERISTIC_NAMES" :key :value="key">{{ label }}</option>
  </select>
  <template v-else-if="chosen.length">
    <label v-for="key in CHARACTERISTICS" :key class="nowrap">
      {{ capitalised(key) }}
      <input
        type="number"
        min="0"
        :max="chosen.length"
        :value="countOf(key) || ''"
        :aria-label="`${name}’s Aging Points in ${CHARACTERISTIC_NAMES[key]}`"
        @change="setCount(key, $event)"
      />
    </label>
  </template>
</template>

<style scoped>
input {
  width: 42px;
  min-height: 26px;
  padding: 2px 4px;
}
</style>
