<!-- Stands where a list would be, and says what to do next. The slot takes the buttons that do it. -->
<script setup lang="ts">
defineProps<{ title: string; text?: string }>()
</script>

<template>
  <section class="card empty stack tight">
    <h2>{{ title }}</h2>
    <p v-if="text" class="muted">{{ text }}</p>
    <div v-if="$slots.default" class="row"><slot /></div>
  </section>
</template>

<style scoped>
.empty {
  align-items: center;
  padding: 44px 24px;
  text-align: center;
}
.empty > h2:first-child {
  margin: 0;
  font-size: 22px;
}
p {
  max-width: 56ch;
}
.row {
  justify-content: center;
  margin-top: 10px;
}
</style>
