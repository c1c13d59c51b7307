<!-- A field that holds any number of values, each with a row. -->
<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue'
import type { Choices } from '#shared/contract/rules'
import type { Field } from '#shared/fields'
import FieldControl from './FieldControl.vue'
import { asValues, type GroupSlot } from './values'

defineProps<{ field: Field; choices?: Choices }>()
defineSlots<{ group: GroupSlot }>()
const items = defineModel<unknown[]>({ required: true })
const list = useTemplateRef('list')

const add = async (): Promise<void> => {
  items.value = [...items.value, '']
  await nextTick()
  list.value?.querySelector<HTMLElement>(':scope > .item:last-of-type :is(input, select)')?.focus()
}
</script>

<template>
  <fieldset ref="list" class="field">
    <legend>{{ field.label }}</legend>
    <div v-for="(item, place) in items" :key="place" class="item" :class="field.type">
      <slot
        v-if="field.type === 'group'"
        name="group"
        :values="asValues(item)"
        :optional="true"
        :set="(values) => (items = items.with(place, values))"
      />
      <FieldControl
        v-else
        :model-value="item as string"
        :field
        :choices
        :aria-label="`${field.label} ${place + 1}`"
        @update:model-value="items = items.with(place, $event)"
      />
      <button
        type="button"
        class="button quiet"
        :aria-label="`Remove ${field.label} ${place + 1}`"
        @click="items = items.toSpliced(place, 1)"
      >
        ×
      </button>
    </div>
    <p class="row">
      <button type="button" class="button small" :aria-label="`Add to ${field.label}`" @click="add">
        Add
      </button>
      <span class="muted small">{{ field.hint }}</span>
    </p>
  </fieldset>
</template>

<style scoped>
.item {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: 4px;
}
.item.group {
  padding: 2px 0 4px 10px;
  border-left: 2px solid var(--line);
}
</style>
