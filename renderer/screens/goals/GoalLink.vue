<script setup lang="ts">
import type { Sheet } from '#shared/views/sheet'

defineProps<{ sheet: Sheet }>()
</script>

<template>
  <RouterLink class="button" :to="{ path: '/seasons/goals', query: { who: sheet.id } }">Goals</RouterLink>
</template>
