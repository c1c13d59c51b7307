<script setup lang="ts">
import { onUnmounted, ref } from 'vue'
import SearchDialog from './SearchDialog.vue'

const open = ref(false)
const shortcut = navigator.platform.startsWith('Mac') ? '⌘ K' : 'Ctrl K'

const onKey = (event: KeyboardEvent): void => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== 'k') return
  event.preventDefault()
  // Leaving for another page would lose what is typed in an open form.
  if (!document.querySelector('.dialog')) open.value = true
}
window.addEventListener('keydown', onKey)
onUnmounted(() => window.removeEventListener('keydown', onKey))
</script>

<template>
  <div class="search">
    <button class="button" aria-keyshortcuts="Control+K" @click="open = true">
      <span>Find or do anything…</span><kbd aria-hidden="true">{{ shortcut }}</kbd>
    </button>
    <SearchDialog v-if="open" @close="open = false" />
  </div>
</template>

<style scoped>
.search {
  flex: 0 2 260px;
  min-width: 112px;
}
.button {
  justify-content: space-between;
  width: 100%;
  color: var(--muted);
}
span {
  overflow: hidden;
  text-overflow: ellipsis;
}
kbd {
  font: 11px var(--font);
}
</style>
