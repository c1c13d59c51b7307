<script setup lang="ts">
import type { Sheet } from '#shared/views/sheet'
import ReadingList from './ReadingList.vue'

defineProps<{ sheet: Sheet }>()
</script>

<template>
  <ReadingList :who="sheet.id" />
</template>
