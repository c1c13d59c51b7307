<!-- The dice that a roll has asked for so far. The model holds those that were typed. -->
<script setup lang="ts">
import type { Dice, Faces, Roll } from '#shared/dice'
import DiceInput from '../../ui/DiceInput.vue'

defineProps<{ rolls: readonly Roll[] }>()
const dice = defineModel<Dice>({ required: true })

const type = (purpose: string, faces: Faces | undefined): void => {
  const { [purpose]: _before, ...others } = dice.value
  dice.value = faces ? { ...others, [purpose]: faces } : others
}
</script>

<template>
  <ul v-if="rolls.length" class="bare-list stack tight">
    <li v-for="{ purpose, label, kind, faces } in rolls" :key="purpose" class="row spread">
      <span>
        {{ label }} <span v-if="kind !== 'botch'" class="muted small">({{ kind }})</span>
      </span>
      <DiceInput
        :model-value="dice[purpose]"
        :label
        :kind
        :rolled="faces"
        @update:model-value="type(purpose, $event)"
      />
    </li>
  </ul>
</template>

<style scoped>
li :deep(input) {
  min-width: 64px;
  font-size: 17px;
}
li :deep(input::placeholder) {
  color: var(--ink);
}
</style>
