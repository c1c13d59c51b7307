<!-- Ticks among the Shape and Material bonuses of one item. -->
<script setup lang="ts">
import type { Option } from '#shared/views/finding'

defineProps<{ legend: string; options: readonly Option[] }>()
const ticked = defineModel<string[]>({ default: () => [] })
</script>

<template>
  <fieldset v-if="options.length" class="field">
    <legend>{{ legend }}</legend>
    <label v-for="{ value, label, detail } in options" :key="value" class="check">
      <input v-model="ticked" type="checkbox" :value />
      <span
        ><b>{{ detail }}</b> {{ label }}</span
      >
    </label>
  </fieldset>
</template>
