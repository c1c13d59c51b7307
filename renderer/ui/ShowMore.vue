<!-- Ends a long list that shows only its first rows. The model is how many are shown. -->
<script setup lang="ts">
defineProps<{ of: number }>()
const shown = defineModel<number>({ required: true })
</script>

<template>
  <p v-if="of > shown" class="row muted">
    Showing {{ shown }} of {{ of }}.
    <button class="link" @click="shown *= 3">Show more</button>
  </p>
</template>

<style scoped>
p {
  padding: 8px;
}
</style>
