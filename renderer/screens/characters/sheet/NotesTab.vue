<script setup lang="ts">
import { ref } from 'vue'
import type { Sheet } from '#shared/views/sheet'
import { perform } from '../../../commands'
import AppDialog from '../../../components/AppDialog.vue'
import EmptyState from '../../../components/EmptyState.vue'
import MarkdownText from '../../../components/MarkdownText.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const typed = ref<string>()
const save = (): Promise<unknown> =>
  perform('people.change', {
    id: sheet.id,
    profile: { name: sheet.name, player: sheet.player, notes: typed.value },
  })
</script>

<template>
  <section v-if="sheet.notes" class="card stack">
    <MarkdownText :text="sheet.notes" />
    <p><button class="button" @click="typed = sheet.notes">Change the notes</button></p>
  </section>
  <EmptyState
    v-else
    title="No notes yet"
    text="Looks, sigil, history, secrets: whatever the figures leave out."
  >
    <button class="button" @click="typed = ''">Write notes</button>
  </EmptyState>
  <AppDialog
    v-if="typed !== undefined"
    wide
    :title="`Notes on ${sheet.name}`"
    description="They have no date, and read the same in every season. Markdown works."
    :submit="save"
    @close="typed = undefined"
  >
    <textarea v-model="typed" rows="14" aria-label="Notes" />
  </AppDialog>
</template>
