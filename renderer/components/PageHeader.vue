<!-- Opens every screen: its title, a `caption` line (prop or slot), and its buttons as the default slot. -->
<script setup lang="ts">
defineProps<{ title: string; caption?: string }>()
</script>

<template>
  <header class="row spread">
    <div>
      <h1>{{ title }}</h1>
      <p v-if="caption || $slots.caption" class="muted">
        <slot name="caption">{{ caption }}</slot>
      </p>
    </div>
    <div class="row"><slot /></div>
  </header>
</template>
