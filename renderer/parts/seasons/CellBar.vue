<!-- Under the grid: the cell at the cursor, and a button for each thing that a key does to it. -->
<script setup lang="ts">
import { computed } from 'vue'
import { useSaga } from '../../stores/saga'
import type { Editing } from './editing'

const { editing } = defineProps<{ editing: Editing; routines: boolean }>()
const emit = defineEmits<{ acted: []; routine: [] }>()
const saga = useSaga()

const cursor = computed(() => editing.cursor.value)
const actions = computed(() => {
  const { cell } = cursor.value
  const filled = cell !== undefined && 'activity' in cell
  const here = !editing.locked.value
  return [
    { label: filled ? 'Replace' : 'Fill', keys: 'Or just type', can: here, act: () => editing.type('') },
    {
      label: 'Open',
      keys: 'Enter',
      can: filled && (here || cell.activity.kind === 'adventure'),
      act: editing.open,
    },
    { label: 'Copy', keys: 'Ctrl C', can: filled, act: editing.copy },
    { label: 'Paste', keys: 'Ctrl V', can: here && Boolean(editing.copied.value), act: editing.paste },
    { label: 'Clear', keys: 'Delete', can: filled && here, act: editing.clear },
  ]
})
</script>

<template>
  <div v-if="cursor.row && cursor.cell" class="bar no-print" role="group" aria-label="The chosen season">
    <p class="small">
      <b>{{ cursor.row.name }}, {{ saga.label(cursor.cell.season) }}</b>
      <span class="muted hint">
        · Type to fill it, as in “read ig”. Arrows move, Enter opens, Delete clears.</span
      >
    </p>
    <button
      v-for="{ label, keys, can, act } in actions"
      :key="keys"
      class="button small"
      :title="keys"
      :disabled="!can"
      @click="(act(), emit('acted'))"
    >
      {{ label }}
    </button>
    <button v-if="routines" class="button small" @click="emit('routine')">Routine…</button>
    <slot />
  </div>
</template>

<style scoped>
.bar {
  position: sticky;
  z-index: 2;
  /* The page's own padding. */
  bottom: -32px;
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 7px 8px;
  background: var(--card);
  box-shadow: 0 -1px var(--line);
}
p {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
@media (width < 700px) {
  .bar {
    flex-wrap: wrap;
  }
  p {
    flex-basis: 100%;
  }
  .hint {
    display: none;
  }
}
</style>
