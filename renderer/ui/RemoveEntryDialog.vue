<!-- Asks before an entry that was made by mistake leaves the journal. -->
<script setup lang="ts">
import type { Season } from '#shared/season'
import { perform } from '../commands'
import { useSaga } from '../stores/saga'
import AppDialog from './AppDialog.vue'

defineProps<{ entry: { id: number; season: Season; summary: string }; story?: boolean }>()
defineEmits<{ close: [] }>()
const saga = useSaga()
</script>

<template>
  <AppDialog
    title="Remove this entry?"
    :description="saga.label(entry.season)"
    action="Remove"
    :submit="
      () =>
        story
          ? perform('story.retract', { id: entry.id, at: entry.season })
          : perform('journal.remove', { id: entry.id })
    "
    @close="$emit('close')"
  >
    <p>
      <b>{{ entry.summary }}</b>
    </p>
    <p v-if="story">
      The story goes with its adventure, spoils and lost days, and the seasons that it took come back.
    </p>
    <p v-else>The whole entry goes, with any experience or vis that it gave. Undo brings it back.</p>
  </AppDialog>
</template>
