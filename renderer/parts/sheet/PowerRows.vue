<script setup lang="ts">
import { FORMS } from '#shared/arts'
import NumberBox from './NumberBox.vue'
import RowList from './RowList.vue'
import type { PowerRow } from './typed'

const rows = defineModel<PowerRow[]>({ required: true })
</script>

<template>
  <RowList
    v-slot="{ row, number }"
    v-model="rows"
    title="Powers"
    hint="Might points, Initiative, the Form that resists it, and its effect"
    :blank="{ name: '' }"
  >
    <input
      v-model="row.name"
      class="grows"
      maxlength="200"
      :aria-label="`Power ${number}`"
      placeholder="Add a power"
    />
    <template v-if="row.name">
      <NumberBox
        v-model="row.cost"
        :max="200"
        aria-required="true"
        :aria-label="`Points for ${row.name}`"
        placeholder="points"
      />
      <NumberBox
        v-model="row.initiative"
        :min="-100"
        :max="100"
        :aria-label="`Initiative of ${row.name}`"
        placeholder="Init"
      />
      <select v-model="row.form" :aria-label="`Form of ${row.name}`">
        <option :value="undefined">No Form</option>
        <option v-for="form in FORMS" :key="form">{{ form }}</option>
      </select>
      <input
        v-model="row.effect"
        class="effect"
        maxlength="2000"
        :aria-label="`Effect of ${row.name}`"
        placeholder="effect"
      />
    </template>
  </RowList>
</template>

<style scoped>
.effect {
  flex: 3;
}
</style>
