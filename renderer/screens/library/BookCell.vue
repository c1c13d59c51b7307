<!-- A value of the catalogue that can be typed over. Enter offers the change, and Escape drops it. -->
<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from 'vue'

const { value, number } = defineProps<{ value?: string | number; label: string; number?: boolean }>()
const emit = defineEmits<{ edit: [value: string | number | undefined] }>()
const text = ref<string>()
const input = useTemplateRef('input')
const button = useTemplateRef('button')

const begin = async (): Promise<void> => {
  text.value = `${value ?? ''}`
  await nextTick()
  input.value?.select()
}

const end = async (how: 'enter' | 'escape' | 'leave'): Promise<void> => {
  const typed = text.value?.trim()
  if (typed === undefined) return
  text.value = undefined
  await nextTick()
  if (how !== 'leave') button.value?.focus()
  if (how === 'escape' || typed === `${value ?? ''}`) return
  emit('edit', typed && number && Number.isFinite(Number(typed)) ? Number(typed) : typed || undefined)
}
</script>

<template>
  <input
    v-if="text !== undefined"
    ref="input"
    v-model="text"
    :class="{ number }"
    :aria-label="label"
    autocomplete="off"
    @keydown.enter.prevent="end('enter')"
    @keydown.esc="end('escape')"
    @blur="end('leave')"
  />
  <button
    v-else
    ref="button"
    :aria-label="`${label}: ${value ?? 'none'}`"
    :title="`${value ?? 'None'}: click to change`"
    @click="begin"
  >
    {{ value }}
  </button>
</template>

<style scoped>
button,
input {
  display: block;
  width: calc(100% + 8px);
  max-width: none;
  min-height: 24px;
  margin: -3px -4px;
  padding: 2px 3px;
  text-align: inherit;
}
input {
  contain: inline-size;
}
button {
  border: 1px solid transparent;
  border-radius: 4px;
  background: none;
  cursor: text;
}
button:hover {
  border-color: var(--line-strong);
}
</style>
