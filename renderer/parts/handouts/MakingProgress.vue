<!-- Shows that a file is being made, and for how long. Use it with `v-if`. -->
<script setup lang="ts">
import { onUnmounted, ref } from 'vue'

const seconds = ref(0)
const ticker = setInterval(() => seconds.value++, 1000)
onUnmounted(() => clearInterval(ticker))
</script>

<template>
  <div class="row muted">
    <progress aria-label="Setting the pages" />
    <span aria-hidden="true">Setting the pages… {{ seconds ? `${seconds} s` : '' }}</span>
  </div>
</template>

<style scoped>
progress {
  accent-color: var(--accent);
}
</style>
