<!-- Whom a spell is cast at, and what it does to them. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Field } from '#shared/fields'
import FieldsForm from '../../ui/form/FieldsForm.vue'
import type { Values } from '../../ui/form/values'
import RollCircumstances from './RollCircumstances.vue'
import { hasTrait, only, useRoller } from './roller'

const { fields } = defineProps<{ fields: readonly Field[] }>()
const values = defineModel<Values>({ required: true })
const target = useRoller(values, 'target')

const shown = computed((): Field[] => {
  const { aimed, copies, weakness, immune } = values.value
  if (!values.value.target) return only(fields, 'target', Boolean(aimed) && 'aimed')
  return [
    ...only(
      fields,
      'target',
      'damage',
      Boolean(aimed) && 'aimBonus',
      Boolean(copies) && 'alsoAt',
      (Boolean(weakness) || hasTrait(target.value, 'weak-magic-resistance')) && 'weakness',
      (Boolean(immune) || hasTrait(target.value, 'greater-immunity', 'lesser-immunity')) && 'immune',
    ),
    ...only(fields, 'armour', 'inflicts', !copies && 'alsoAt', 'aimed', 'unwarping').map((field) => ({
      ...field,
      rare: true,
    })),
  ]
})
</script>

<template>
  <div class="stack tight">
    <FieldsForm v-model="values" :fields="shown" />
    <RollCircumstances v-model="values" roll="target" />
  </div>
</template>
