<!-- The bare input for one value of a field. -->
<script setup lang="ts">
import type { Choices } from '#shared/contract/rules'
import type { Field } from '#shared/fields'
import ProseInput from '../ProseInput.vue'
import SearchPicker from '../SearchPicker.vue'
import ListedPicker from './ListedPicker.vue'
import { isPicker, PICKERS } from './pickers'

defineProps<{ field: Field; choices?: Choices }>()
const model = defineModel<string | number>()
</script>

<template>
  <ListedPicker
    v-if="field.from"
    :model-value="String(model ?? '')"
    :from="field.from"
    :free="field.free"
    @update:model-value="model = $event"
  />
  <SearchPicker
    v-else-if="isPicker(field.type)"
    :model-value="String(model ?? '')"
    :options="choices ? PICKERS[field.type].options(choices) : []"
    :free="PICKERS[field.type].free"
    @update:model-value="model = $event"
  />
  <select v-else-if="field.type === 'choice'" v-model="model">
    <option v-if="field.list || field.initial === undefined" value="" />
    <option v-for="{ value, label } in field.options" :key="value" :value>{{ label }}</option>
  </select>
  <ProseInput v-else-if="field.type === 'prose'" v-model="model" rows="5" />
  <input
    v-else-if="field.type === 'number'"
    v-model.number="model"
    type="number"
    step="any"
    :min="field.min"
    :max="field.max"
  />
  <input v-else v-model="model" autocomplete="off" />
</template>
