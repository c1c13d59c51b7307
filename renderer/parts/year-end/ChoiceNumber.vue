<!-- A whole number that she may set on an item. Blank leaves it to the rules. -->
<script setup lang="ts">
import { ref, watch } from 'vue'
import type { YearEndItem } from '#shared/views/year-end'
import { plain } from '#shared/words'
import type { Choosing } from './pass'

const { pass, item, input, min, max } = defineProps<{
  pass: Choosing
  item: YearEndItem
  input: string
  label: string
  min: number
  max: number
}>()
const text = ref('')
const faulty = ref(false)
watch(
  () => pass.draft.choices[item.key]?.[input],
  (chosen) => (text.value = `${chosen ?? ''}`),
  { immediate: true },
)

const commit = (): void => {
  const value = text.value.trim() ? Number(text.value.replace('−', '-')) : undefined
  faulty.value = value !== undefined && !(Number.isInteger(value) && value >= min && value <= max)
  if (!faulty.value) pass.choose(item, { [input]: value })
}
</script>

<template>
  <span class="choice-number" :class="{ long: max > 1000 }">
    <input v-model="text" :aria-label="label" :aria-invalid="faulty" autocomplete="off" @change="commit" />
    <span v-if="faulty" class="bad small" role="alert">A whole number, {{ plain(min) }} to {{ max }}</span>
  </span>
</template>

<style scoped>
.choice-number {
  display: inline-flex;
  flex-direction: column;
}
input {
  width: 46px;
  min-height: 26px;
  padding: 2px 4px;
  text-align: center;
}
.long input {
  width: 68px;
}
</style>
