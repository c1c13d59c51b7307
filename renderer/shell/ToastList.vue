<script setup lang="ts">
import { useToasts } from '../stores/toasts'

const store = useToasts()
</script>

<template>
  <div class="toasts stack tight no-print" role="status" aria-live="polite" aria-atomic="false">
    <div v-for="{ id, text, kind } in store.toasts" :key="id" class="popover toast" :class="kind">
      <span>{{ text }}</span>
      <button class="button quiet small" aria-label="Dismiss" @click="store.dismiss(id)">×</button>
    </div>
  </div>
</template>

<style scoped>
.toasts {
  position: fixed;
  z-index: 40;
  bottom: 16px;
  left: 50%;
  width: max-content;
  max-width: 460px;
  translate: -50%;
  pointer-events: none;
}
.toast {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 12px;
  padding: 6px 6px 6px 12px;
  border-left: 4px solid var(--good);
  white-space: pre-line;
  overflow-wrap: anywhere;
}
.warning {
  border-left-color: var(--tone-vis);
}
.error {
  border-left-color: var(--bad);
}
button {
  pointer-events: auto;
}
</style>
