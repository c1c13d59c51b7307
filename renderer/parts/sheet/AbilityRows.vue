<script setup lang="ts">
import { computed } from 'vue'
import SearchPicker from '../../ui/SearchPicker.vue'
import NumberBox from './NumberBox.vue'
import RowList from './RowList.vue'
import type { AbilityRow } from './typed'

const { names } = defineProps<{ names: readonly string[] }>()
const rows = defineModel<AbilityRow[]>({ required: true })
const options = computed(() => names.map((name) => ({ value: name, label: name })))
</script>

<template>
  <RowList
    v-slot="{ row, number }"
    v-model="rows"
    title="Abilities"
    hint="Score, xp toward the next, speciality"
    :blank="{ name: '' }"
  >
    <SearchPicker
      v-model="row.name"
      :options
      free
      :aria-label="`Ability ${number}`"
      placeholder="Add an Ability"
    />
    <template v-if="row.name">
      <NumberBox
        v-model="row.score"
        :max="200"
        aria-required="true"
        :aria-label="`Score in ${row.name}`"
        placeholder="score"
      />
      <NumberBox
        v-model="row.extra"
        :max="100000"
        fractions
        :aria-label="`xp in ${row.name}`"
        placeholder="xp"
      />
      <input
        v-model="row.speciality"
        class="grows"
        :aria-label="`Speciality in ${row.name}`"
        placeholder="speciality"
      />
    </template>
  </RowList>
</template>
