<!-- Where each Aging Point of the player's choice goes. -->
<script setup lang="ts">
import { computed } from 'vue'
import { type Characteristic, CHARACTERISTIC_NAMES } from '#shared/character'
import type { YearEndItem } from '#shared/views/year-end'
import { capitalised } from '#shared/words'
import { asList } from '../../components/form/values'
import type { Pass } from './pass'

const { pass, item, chosen } = defineProps<{
  pass: Pass
  item: YearEndItem
  chosen: readonly Characteristic[]
}>()
/** What she picked shows at once, ahead of the preview. */
const shown = computed(() =>
  chosen.map((name, place) => asList(pass.draft.choices[item.key]?.characteristics)[place] ?? name),
)

const pick = (place: number, { target }: Event): void => {
  if (target instanceof HTMLSelectElement)
    pass.choose(item, { characteristics: shown.value.with(place, target.value) })
}
</script>

<template>
  <select
    v-for="(value, place) in shown"
    :key="place"
    :value
    :aria-label="`${item.name}’s Aging Point${shown.length > 1 ? ` ${place + 1}` : ''}`"
    @change="pick(place, $event)"
  >
    <option v-for="(name, key) in CHARACTERISTIC_NAMES" :key :value="key">
      {{ shown.length > 1 ? capitalised(key) : name }}
    </option>
  </select>
</template>
