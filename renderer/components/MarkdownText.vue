<!-- A story or a note, written in Markdown and set in the book face. -->
<script setup lang="ts">
import { rendered } from './markdown'

defineProps<{ text: string }>()
</script>

<template>
  <div class="prose" v-html="rendered(text)" />
</template>
