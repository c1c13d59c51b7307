<script setup lang="ts">
import { useQuery } from '../../query'
import type { Switching } from './SwitchDialog.vue'

defineEmits<{ choose: [switching: Switching] }>()
const { data: kinds } = useQuery('rules.kinds', () => ({}))
</script>

<template>
  <section class="card">
    <h2>Make a rule</h2>
    <div class="kinds">
      <button
        v-for="{ id, title, hint, fields } in kinds"
        :key="id"
        class="button"
        @click="$emit('choose', { title, on: [id], fields })"
      >
        <b>{{ title }}…</b>
        <span class="muted small">{{ hint }}</span>
      </button>
    </div>
    <p class="muted">
      If none of these fits, open a season in the Seasons grid, press More, and enter a bonus with its reason.
    </p>
  </section>
</template>

<style scoped>
.kinds {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;
  margin-bottom: 10px;
}
.button {
  display: grid;
  align-content: start;
  justify-content: start;
  gap: 2px;
  padding: 8px 12px;
  font-weight: 400;
  text-align: left;
  white-space: normal;
}
</style>
