<!-- An item's die for one purpose, with its botch dice when it calls for them. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { YearEndItem } from '#shared/views/year-end'
import RollInput from '../seasons/RollInput.vue'
import type { Choosing } from './pass'

const { item, purpose } = defineProps<{ pass: Choosing; item: YearEndItem; purpose: string }>()
const rolls = computed(() => item.account.rolls.filter((roll) => roll.purpose.split('.')[0] === purpose))
</script>

<template>
  <template v-for="roll in rolls" :key="roll.purpose">
    <span v-if="roll.kind === 'botch'">botch</span>
    <RollInput
      :model-value="pass.draft.dice[item.key] ?? {}"
      :roll
      :label="roll.label.startsWith(item.name) ? roll.label : `${roll.label} for ${item.name}`"
      @update:model-value="pass.setDice(item, $event)"
    />
  </template>
</template>
