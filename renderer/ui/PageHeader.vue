<!-- Opens every screen: its title, a `caption` line (prop or slot), and its buttons as the default slot. -->
<script setup lang="ts">
defineProps<{ title: string; caption?: string }>()
</script>

<template>
  <header class="row spread">
    <div class="title">
      <h1>{{ title }}</h1>
      <p v-if="caption || $slots.caption" class="muted">
        <slot name="caption">{{ caption }}</slot>
      </p>
    </div>
    <div class="row actions"><slot /></div>
  </header>
</template>

<style scoped>
/* The caption wraps before the buttons leave their corner. */
.title {
  flex: 1 1 220px;
  min-width: 0;
  overflow-wrap: anywhere;
  text-wrap: pretty;
}
.actions {
  justify-content: end;
  margin-left: auto;
}
</style>
