<!-- One entry of the journal, with the ways to mend it. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { formatFaces } from '#shared/dice'
import { call } from '../client'
import { orToast } from '../commands'
import AppDialog from '../ui/AppDialog.vue'
import ErrorNotice from '../ui/ErrorNotice.vue'
import MarkdownText from '../ui/MarkdownText.vue'
import RemoveEntryDialog from '../ui/RemoveEntryDialog.vue'
import { useQuery } from '../query'
import SecretSelect from '../parts/handouts/SecretSelect.vue'
import ActivityPreview from '../parts/seasons/ActivityPreview.vue'
import { recordStory } from '../parts/timeline/dialogs'
import { useSaga } from '../stores/saga'
import ChangeEntryDialog from './ChangeEntryDialog.vue'

const { id } = defineProps<{ id: number }>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()
const doing = ref<'change' | 'remove'>()
const { data: entry, error } = useQuery('journal.entry', () => ({ id }))

const told = computed(() => {
  const input: Record<string, unknown> = entry.value?.input ?? {}
  return [input.story, input.note].filter((text) => typeof text === 'string').join('\n\n')
})
/** A story has a form of its own, which also mends its adventure and the time that it took. */
const change = async (): Promise<void> => {
  if (entry.value?.kind !== 'tale') return void (doing.value = 'change')
  const { chapters } = await call('timeline.chronicle', { at: entry.value.season, last: 100 })
  emit('close')
  recordStory(chapters.find((chapter) => chapter.id === id))
}
const arrives = computed(() => {
  const input = entry.value?.input
  return input?.kind === 'sheet' && input.arrives ? input.who : undefined
})
const nameOf = (who: string | null): string => (who && entry.value?.names[who]) || 'The saga'
</script>

<template>
  <RemoveEntryDialog
    v-if="doing === 'remove'"
    :entry="{ id, season: entry?.season ?? saga.season, summary: entry?.account.summary ?? '' }"
    :story="entry?.kind === 'tale'"
    @close="emit('close')"
  />
  <ChangeEntryDialog
    v-else-if="entry && doing"
    :entry
    :name="nameOf(entry.people[0] ?? null)"
    @close="doing = undefined"
  />
  <AppDialog
    v-else-if="entry"
    :title="entry.account.summary"
    :description="saga.label(entry.season)"
    @close="emit('close')"
  >
    <MarkdownText v-if="told" :text="told" />
    <ActivityPreview :account="entry.account" :name-of />
    <p v-for="{ purpose, label, faces, typed } in entry.account.rolls" :key="purpose" class="muted">
      {{ label }}: {{ formatFaces(faces) }}{{ typed ? ' (thrown at the table)' : '' }}
    </p>
    <p v-if="entry.account.kept" class="notice">
      Kept as played, though the rules would now have it otherwise. {{ entry.account.kept.note }}
    </p>
    <label class="row">
      In the players’ handouts
      <SecretSelect :id="arrives ?? `${id}`" :what="arrives ? 'person' : 'entry'" />
    </label>
    <template #actions>
      <RouterLink v-if="arrives" class="button" :to="`/characters/${arrives}/edit?opening`">
        Correct the opening sheet
      </RouterLink>
      <button class="button" @click="orToast(change())">Change or move…</button>
      <button class="button danger" @click="doing = 'remove'">Remove…</button>
    </template>
  </AppDialog>
  <AppDialog v-else-if="error" title="No such entry" @close="emit('close')"><ErrorNotice :error /></AppDialog>
</template>
