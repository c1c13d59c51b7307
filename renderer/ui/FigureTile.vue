<!-- One large figure with its label, in a row of `tiles`. With `to` it is a link; the slot is a note below. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router'

defineProps<{ label: string; figure: string | number; to?: string }>()
</script>

<template>
  <component :is="to ? RouterLink : 'div'" :to class="card tile">
    <span class="muted">{{ label }}</span>
    <b>{{ figure }}</b>
    <span class="muted small"><slot /></span>
  </component>
</template>

<style>
.tiles {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: var(--gap);
}
.tile {
  display: flex;
  flex-direction: column;
  color: inherit;
  text-decoration: none;
}
a.tile:hover {
  border-color: var(--accent);
}
.tile > b {
  font-size: 22px;
}
</style>
