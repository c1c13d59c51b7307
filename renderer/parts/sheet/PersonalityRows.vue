<script setup lang="ts">
import NumberBox from './NumberBox.vue'
import RowList from './RowList.vue'
import type { PersonalityRow } from './typed'

const rows = defineModel<PersonalityRow[]>({ required: true })
</script>

<template>
  <RowList v-slot="{ row, number }" v-model="rows" title="Personality Traits" :blank="{ name: '' }">
    <input
      v-model="row.name"
      class="grows"
      :aria-label="`Personality Trait ${number}`"
      placeholder="Add a trait, such as Brave"
    />
    <NumberBox
      v-if="row.name"
      v-model="row.score"
      :min="-20"
      :max="20"
      aria-required="true"
      :aria-label="`Score of ${row.name}`"
      placeholder="score"
    />
  </RowList>
</template>
