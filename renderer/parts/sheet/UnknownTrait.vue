<!-- Says that a Virtue or Flaw is not in the catalogue, and offers those that may have been meant. -->
<script setup lang="ts">
defineProps<{ likely: readonly string[] }>()
defineEmits<{ meant: [name: string] }>()
</script>

<template>
  <span class="unknown muted small">
    Not in the catalogue, so it has no effect.
    <template v-if="likely.length">
      Did you mean
      <button
        v-for="name in likely"
        :key="name"
        type="button"
        class="button small"
        @click="$emit('meant', name)"
      >
        {{ name }}
      </button>
    </template>
  </span>
</template>

<style scoped>
.unknown {
  display: flex;
  flex-basis: 100%;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 6px;
}
</style>
