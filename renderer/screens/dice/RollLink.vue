<script setup lang="ts">
import type { Sheet } from '#shared/views/sheet'

defineProps<{ sheet: Sheet }>()
</script>

<template>
  <RouterLink class="button" :to="{ path: '/dice', query: { who: sheet.id } }">Roll</RouterLink>
</template>
