<!-- The Virtues and Flaws that count only when the GM says so. -->
<script setup lang="ts">
import { computed } from 'vue'
import { asList, type Values } from '../../ui/form/values'

defineProps<{ names?: readonly string[] }>()
const values = defineModel<Values>({ required: true })
const applies = computed({
  get: () => asList(values.value.applies),
  set: (ticked) => (values.value = { ...values.value, applies: ticked }),
})
</script>

<template>
  <label v-for="name in names" :key="name" class="check">
    <input v-model="applies" type="checkbox" :value="name" />
    <span>{{ name }} applies</span>
  </label>
</template>
