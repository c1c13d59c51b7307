<!-- A story or a note, written in Markdown and set in the book face. People, books and places are links. -->
<script setup lang="ts">
import { onUnmounted } from 'vue'
import { useMentions } from '../stores/mentions'
import { rendered } from '../markdown'

defineProps<{ text: string }>()
const mentions = useMentions()
mentions.readers++
onUnmounted(() => mentions.readers--)
</script>

<template>
  <div class="prose" v-html="rendered(text, mentions.links)" />
</template>

<style scoped>
.prose :deep(.mention:not(:hover)) {
  color: inherit;
  text-decoration: underline dotted var(--accent) 1px;
  text-underline-offset: 3px;
}
</style>
