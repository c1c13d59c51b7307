<script setup lang="ts">
import { type Art, FORMS, TECHNIQUES } from '#shared/arts'
import { counted, plain } from '#shared/words'

defineProps<{ pawns: Record<Art, number>; reserve?: Record<Art, number>; chosen?: Art }>()
defineEmits<{ pick: [art: Art] }>()
</script>

<template>
  <div class="vis-grid">
    <div
      v-for="(arts, family) in { Techniques: TECHNIQUES, Forms: FORMS }"
      :key="family"
      role="group"
      :aria-label="family"
    >
      <button
        v-for="art in arts"
        :key="art"
        :class="{ 'toned tone-vis': pawns[art] > 0, overdrawn: pawns[art] < 0 }"
        :aria-label="`${art}: ${counted(pawns[art], 'pawn')}`"
        :aria-pressed="art === chosen"
        :title="pawns[art] < 0 ? 'Overdrawn' : `The entries for ${art}`"
        @click="$emit('pick', art)"
      >
        {{ art }} <b>{{ plain(pawns[art]) }}</b>
        <span v-if="reserve?.[art]" class="reserve" :class="{ bad: pawns[art] < reserve[art] }"
          >reserve {{ reserve[art] }}</span
        >
      </button>
    </div>
  </div>
</template>

<style scoped>
.vis-grid {
  display: grid;
  gap: 12px;
}
[role='group'] {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: 4px;
}
button {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  padding: 5px 7px;
  border: 0;
  border-left: 3px solid var(--tone, var(--line));
  border-radius: 4px;
  font-size: 12.5px;
}
button:not(.toned) {
  background: none;
  color: var(--muted);
}
button:hover {
  box-shadow: 0 0 0 1px var(--line-strong);
}
button[aria-pressed='true'] {
  box-shadow: 0 0 0 2px var(--accent);
}
.reserve {
  width: 100%;
  font-size: 11px;
  text-align: right;
}
b {
  font-size: 15px;
}
button:not(.toned, .overdrawn) b {
  font-weight: 400;
}
button.overdrawn {
  --tone: var(--bad);
  background: var(--accent-soft);
  color: var(--bad);
}
</style>
