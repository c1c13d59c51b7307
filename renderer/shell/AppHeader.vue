<script setup lang="ts">
import type { SagaStatus } from '#shared/contract/session'
import { lookAs, looking } from '../looking'
import SearchButton from '../search/SearchButton.vue'
import { useSaga } from '../stores/saga'
import { stepThrough } from './menu-commands'
import SavedState from './SavedState.vue'
import SeasonSwitch from './SeasonSwitch.vue'

defineProps<{ status: SagaStatus }>()
const saga = useSaga()
</script>

<template>
  <header :class="saga.tense">
    <SeasonSwitch />
    <SearchButton class="push" />
    <template v-if="looking !== undefined">
      <b class="looking" role="status">{{ looking ? `${looking}’s view` : 'The players’ view' }}</b>
      <button class="button" @click="lookAs(undefined)">Back to the GM’s view</button>
    </template>
    <template v-else>
      <button
        class="button step"
        :disabled="!status.undo"
        :title="status.undo ? `Undo: ${status.undo} (Ctrl+Z)` : 'Nothing to undo'"
        @click="stepThrough('undo')"
      >
        <span>{{ status.undo ? `Undo: ${status.undo}` : 'Undo' }}</span>
      </button>
      <button
        v-if="status.redo"
        class="button step"
        :title="`Redo: ${status.redo} (Ctrl+Shift+Z)`"
        @click="stepThrough('redo')"
      >
        <span>Redo: {{ status.redo }}</span>
      </button>
      <SavedState :status />
    </template>
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 10px 24px;
  border-bottom: 1px solid var(--line);
  background: var(--card);
}
.past {
  border-color: var(--tone-vis);
  background: var(--warn-soft);
}
.planned {
  border-color: var(--tone-books);
  background: color-mix(in srgb, var(--tone-books) 14%, var(--card));
}
.looking {
  padding: 6px 12px;
  border-radius: var(--radius);
  background: var(--accent-fill);
  color: #fff;
  white-space: nowrap;
}
.step {
  min-width: 0;
  max-width: 320px;
}
.step > span {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
