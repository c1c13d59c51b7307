<!-- A dialog around a FieldsForm. `submit` gets the tidied values, as does the slot below the fields, and then those that it began with. -->
<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Field } from '#shared/fields'
import type { Season } from '#shared/season'
import AppDialog from '../AppDialog.vue'
import FieldsForm from './FieldsForm.vue'
import { asValues, tidied, type Values } from './values'

const { fields, initial } = defineProps<{
  title: string
  description?: string
  action?: string
  wide?: boolean
  fields: readonly Field[]
  initial?: object
  at?: Season
  /** Call `perform` here: the dialog closes if it succeeds, and shows a refusal inside. */
  submit: (values: Values, opened: Values) => unknown
}>()
const emit = defineEmits<{ close: []; change: [values: Values] }>()

const typed = shallowRef(asValues(initial))
const values = computed(() => tidied(fields, typed.value))
const opened = values.value
watch(values, (now) => emit('change', now), { immediate: true })
</script>

<template>
  <AppDialog :title :description :action :wide :submit="() => submit(values, opened)" @close="emit('close')">
    <FieldsForm v-model="typed" :fields :at />
    <slot :values />
    <template #actions="{ attempt }"><slot name="actions" :attempt :values /></template>
  </AppDialog>
</template>
