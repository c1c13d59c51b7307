<!-- One field of any type, with its label and hint. -->
<script setup lang="ts">
import { useId } from 'vue'
import type { Choices } from '#shared/contract/rules'
import type { Field } from '#shared/fields'
import FieldControl from './FieldControl.vue'
import FieldList from './FieldList.vue'
import { asList, asValues, type GroupSlot } from './values'

defineProps<{ field: Field; value: unknown; choices?: Choices; required: boolean }>()
const emit = defineEmits<{ set: [value: unknown] }>()
defineSlots<{ group: GroupSlot }>()
const id = useId()
</script>

<template>
  <FieldList
    v-if="field.list"
    :model-value="asList(value ?? (field.required ? [''] : []))"
    :field
    :choices
    @update:model-value="emit('set', $event)"
    ><template #group="group"><slot name="group" v-bind="group" /></template
  ></FieldList>
  <fieldset v-else-if="field.type === 'group'" class="field">
    <legend :class="{ 'visually-hidden': field.fields[0]?.label.startsWith(field.label) }">
      {{ field.label }}
    </legend>
    <slot
      name="group"
      :values="asValues(value)"
      :optional="!required"
      :set="(values) => emit('set', values)"
    />
  </fieldset>
  <label v-else-if="field.type === 'boolean'" class="check">
    <input type="checkbox" :checked="value === true" @change="emit('set', value !== true)" />
    <span
      >{{ field.label }} <span v-if="field.hint" class="muted small">· {{ field.hint }}</span></span
    >
  </label>
  <div v-else class="field">
    <label :for="id">{{ field.label }}</label>
    <FieldControl
      :id
      :model-value="(value ?? '') as string"
      :field
      :choices
      :required
      :aria-describedby="field.hint && `${id}-hint`"
      @update:model-value="emit('set', $event)"
    />
    <span v-if="field.hint" :id="`${id}-hint`" class="muted small">{{ field.hint }}</span>
  </div>
</template>
