<script setup lang="ts">
import { ref } from 'vue'
import { perform, run } from '../../../commands'
import AppForm from '../../../ui/AppForm.vue'
import ErrorNotice from '../../../ui/ErrorNotice.vue'

defineProps<{ notes: readonly string[] }>()
const note = ref('')

// She may have begun the next note before this one is saved.
const add = async (): Promise<void> => {
  const sent = note.value
  await perform('tonight.note', { note: sent })
  if (note.value.startsWith(sent)) note.value = note.value.slice(sent.length)
}
</script>

<template>
  <section class="card stack tight" aria-label="Notes">
    <h2>Notes</h2>
    <p v-if="!notes.length" class="muted">What you note here becomes the story’s account.</p>
    <ul v-else class="bare-list">
      <li v-for="(text, place) in notes" :key="`${place} ${text}`">
        <span>{{ text }}</span>
        <button
          class="button quiet small"
          :aria-label="`Remove “${text}”`"
          @click="run('tonight.dropNote', { place })"
        >
          ✕
        </button>
      </li>
    </ul>
    <AppForm v-slot="{ error }" class="stack tight" :submit="add">
      <div class="row">
        <input
          v-model="note"
          aria-label="A note"
          placeholder="What happens"
          maxlength="2000"
          autocomplete="off"
          required
        />
        <button class="button">Add</button>
      </div>
      <ErrorNotice :error />
    </AppForm>
  </section>
</template>

<style scoped>
li {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 8px;
  padding: 4px 0;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
input {
  flex: 1;
}
</style>
