<!-- Draws `fieldsOf(schema)`. Pass the model through `tidied` before sending it. `at` dates the pickers. -->
<script setup lang="ts">
import { provide } from 'vue'
import type { Field } from '#shared/fields'
import type { Season } from '#shared/season'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import FieldGroup from './FieldGroup.vue'
import { FORM_SEASON, hasPicker } from './pickers'
import type { Values } from './values'

const { fields, at } = defineProps<{ fields: readonly Field[]; at?: Season }>()
const values = defineModel<Values>({ required: true })
const saga = useSaga()
provide(FORM_SEASON, () => at ?? saga.season)
const { data: choices } = useQuery('rules.choices', () =>
  hasPicker(fields) ? { at: at ?? saga.season } : null,
)
</script>

<template>
  <FieldGroup v-model="values" :fields :choices />
</template>
