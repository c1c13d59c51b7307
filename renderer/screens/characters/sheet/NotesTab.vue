<script setup lang="ts">
import type { Sheet } from '#shared/views/sheet'
import { perform } from '../../../commands'
import { useQuery } from '../../../query'
import NotesCard from './NotesCard.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const { data: papers } = useQuery('body.papers', () => ({ id: sheet.id }))
const saveNotes = (notes: string): Promise<unknown> =>
  perform('people.change', { id: sheet.id, profile: { name: sheet.name, player: sheet.player, notes } })
const saveSecrets = (secrets: string): Promise<unknown> =>
  perform('body.setPapers', { id: sheet.id, secrets })
</script>

<template>
  <div class="stack">
    <NotesCard
      title="Notes"
      noun="notes"
      :name="sheet.name"
      :text="sheet.notes"
      hint="Looks, history, habits: whatever the figures leave out. They are printed on the sheet."
      :save="saveNotes"
    />
    <NotesCard
      v-if="papers"
      title="GM’s notes"
      noun="GM’s notes"
      :name="sheet.name"
      :text="papers.secrets"
      hint="What the players must not read. An exported sheet leaves them out unless you ask."
      :save="saveSecrets"
    />
  </div>
</template>
