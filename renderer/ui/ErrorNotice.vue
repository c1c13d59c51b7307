<!-- Shows the `error` of a query or a form, and nothing when there is none. -->
<script setup lang="ts">
defineProps<{ error?: string | null }>()
</script>

<template>
  <p v-if="error" class="notice bad" role="alert">{{ error }}</p>
</template>
