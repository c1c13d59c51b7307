<!-- Whose copy an export is: undefined for the GM's, and an empty name for any player's. -->
<script setup lang="ts">
import { useQuery } from '../../query'

const player = defineModel<string | undefined>()
const { data } = useQuery('secrets.marks', () => ({}))
</script>

<template>
  <label class="field">
    <span>For</span>
    <select v-model="player">
      <option value="">Any player: no secrets</option>
      <option v-for="name in data?.players" :key="name" :value="name">{{ name }}</option>
      <option :value="undefined">The GM: everything</option>
    </select>
  </label>
</template>
