<script setup lang="ts">
import { computed } from 'vue'
import type { Cell } from '#shared/views/seasons'

const { cell } = defineProps<{
  cell: Cell
  /** What she began to type here, and left. */
  typed?: string
}>()
const hover = computed(() =>
  'activity' in cell
    ? [cell.title, cell.details.join(' · '), ...cell.warnings.map(({ text }) => text)].join('\n')
    : undefined,
)
</script>

<template>
  <div
    v-if="'activity' in cell"
    class="season-cell toned"
    :class="[cell.status, `tone-${cell.tone}`]"
    :title="hover"
  >
    <div>{{ cell.title }}</div>
    <div v-if="cell.warnings[0]" class="warn small">
      <span aria-hidden="true">⚠︎</span> {{ cell.warnings[0].text }}
    </div>
    <div v-else class="muted small">{{ cell.details.join(' · ') }}</div>
    <div v-if="cell.timeLost" class="lost small">{{ cell.timeLost }}</div>
    <span v-if="cell.status === 'routine'" class="visually-hidden">By routine</span>
  </div>
  <div v-else class="season-cell muted small" :class="cell.status">
    <i v-if="typed">{{ typed }}… (not entered)</i>
    <span v-else-if="cell.status === 'away'">{{ cell.timeLost }}</span>
    <span v-else-if="cell.status === 'absent'">Not here</span>
    <span v-else>Empty{{ cell.timeLost && ` · ${cell.timeLost}` }}</span>
  </div>
</template>

<style scoped>
.season-cell {
  position: relative;
  min-height: 44px;
  border-radius: 4px;
  user-select: none;
}
.season-cell > div {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.routine {
  border-color: var(--line-strong);
  background: none;
  color: var(--muted);
}
.lost {
  color: var(--muted);
  font-style: italic;
}
.away {
  background: var(--band);
  font-style: italic;
}
.empty,
.away,
.absent {
  display: flex;
  align-items: center;
  padding: 0 10px;
}
.empty {
  border: 1px dashed var(--line-strong);
}
.empty:hover {
  background: var(--band);
}
.absent {
  cursor: default;
  font-style: italic;
}
</style>
