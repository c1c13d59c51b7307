<script setup lang="ts">
import type { Sheet } from '#shared/views/sheet'

defineProps<{ sheet: Sheet }>()
</script>

<template>
  <RouterLink class="button" :to="`/apprentices/${sheet.id}`">Apprenticeship</RouterLink>
</template>
