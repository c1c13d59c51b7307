<!-- One roll of an entry, to be typed over. The model is all the dice typed for that entry. -->
<script setup lang="ts">
import { type Dice, type Faces, formatFaces, type Roll } from '#shared/dice'
import DiceInput from '../../ui/DiceInput.vue'

const { roll, modelValue } = defineProps<{ roll: Roll; label?: string; modelValue: Dice }>()
const emit = defineEmits<{ 'update:modelValue': [dice: Dice] }>()

const type = (faces: Faces | undefined): void => {
  const { [roll.purpose]: before, ...others } = modelValue
  if (formatFaces(before ?? []) !== formatFaces(faces ?? []))
    emit('update:modelValue', faces ? { ...others, [roll.purpose]: faces } : others)
}
</script>

<template>
  <DiceInput
    :model-value="modelValue[roll.purpose]"
    :label="label ?? roll.label"
    :kind="roll.kind"
    :rolled="roll.faces"
    @update:model-value="type"
  />
</template>
