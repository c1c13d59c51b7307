<script setup lang="ts">
import { ref } from 'vue'
import AppDialog from '../../../ui/AppDialog.vue'
import MarkdownText from '../../../ui/MarkdownText.vue'

defineProps<{
  title: string
  noun: string
  name: string
  text: string
  hint: string
  save: (text: string) => Promise<unknown>
}>()
const typed = ref<string>()
</script>

<template>
  <section class="card">
    <header class="row">
      <h2>{{ title }}</h2>
      <button class="button small push" @click="typed = text">
        {{ text ? 'Change the' : 'Write' }} {{ noun }}
      </button>
    </header>
    <MarkdownText v-if="text" :text />
    <p v-else class="muted">{{ hint }}</p>
    <AppDialog
      v-if="typed !== undefined"
      wide
      :title="`${title} on ${name}`"
      description="They have no date, and read the same in every season. Markdown works."
      :submit="() => save(typed ?? '')"
      @close="typed = undefined"
    >
      <textarea v-model="typed" rows="14" :aria-label="title" />
    </AppDialog>
  </section>
</template>
