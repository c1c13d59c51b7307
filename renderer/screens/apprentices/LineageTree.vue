<!-- Each master, with lines to those whom he or she trained. -->
<script setup lang="ts">
import type { Lineage } from '#shared/views/apprentices'

defineProps<{ branches: readonly Lineage[]; trained?: boolean }>()
</script>

<template>
  <ul class="bare-list" :class="trained ? 'filii' : 'roots'">
    <li v-for="{ id, name, caption, filii } in branches" :key="id">
      <RouterLink class="node" :to="`/${trained ? 'apprentices' : 'characters'}/${id}`">
        <b>{{ name }}</b>
        <span class="muted small">{{ caption }}</span>
      </RouterLink>
      <LineageTree v-if="filii.length" :branches="filii" trained />
    </li>
  </ul>
</template>

<style scoped>
.roots {
  overflow-x: auto;
}
li {
  position: relative;
  display: flex;
  align-items: center;
}
.node {
  display: flex;
  flex: none;
  flex-direction: column;
  min-width: 150px;
  margin: 4px 0;
  padding: 5px 10px;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
  color: inherit;
  text-decoration: none;
}
.node:hover {
  border-color: var(--accent);
}
.filii,
.filii > li {
  padding-left: 18px;
  background: linear-gradient(var(--line-strong) 0 0) left center / 18px 1px no-repeat;
}
.filii > li::before {
  position: absolute;
  inset: 0 auto 0 0;
  border-left: 1px solid var(--line-strong);
  content: '';
}
.filii > li:first-child::before {
  top: 50%;
}
.filii > li:last-child::before {
  bottom: 50%;
}
</style>
