<!-- A small whole number, which may be left blank. Text, so that "+2" can be typed as sheets print it. -->
<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import type { Blankable } from './typed'

const { min = 0, max, fractions } = defineProps<{ min?: number; max: number; fractions?: boolean }>()
const model = defineModel<Blankable>()
const input = useTemplateRef('input')
const text = ref(`${model.value ?? ''}`)

const read = (typed: string): number | '' => (typed.trim() ? Number(typed.replace(/[−–]/, '-')) : '')

watch(text, (typed) => {
  const value = read(typed)
  const fits = value === '' || (value >= min && value <= max && (fractions || Number.isInteger(value)))
  input.value?.setCustomValidity(
    fits ? '' : `Type a ${fractions ? '' : 'whole '}number from ${min} to ${max}.`,
  )
  if (fits) model.value = value
})
watch(model, (value = '') => {
  if (value !== read(text.value)) text.value = `${value}`
})
</script>

<template>
  <input ref="input" v-model="text" class="number-box" inputmode="numeric" autocomplete="off" />
</template>

<style scoped>
.number-box {
  width: 54px;
  padding-inline: 6px;
  text-align: center;
}
.number-box:user-invalid {
  border-color: var(--bad);
}
</style>
