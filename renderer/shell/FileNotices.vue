<!-- What she must know of the saga's file, on every screen until it is over or she has read it. -->
<script setup lang="ts">
import { useSaga } from '../stores/saga'
import ErrorNotice from '../ui/ErrorNotice.vue'

const saga = useSaga()
</script>

<template>
  <ErrorNotice :error="saga.fault" />
  <p v-if="saga.status?.readOnly" class="notice no-print">
    This saga’s file, or its folder, is read-only. You can read, print and export, but change nothing.
  </p>
  <div v-for="text in saga.lasting" :key="text" class="notice row no-print" role="alert">
    <p>{{ text }}</p>
    <RouterLink class="button" to="/backups">Backups</RouterLink>
    <button class="button" @click="saga.dismiss(text)">Dismiss</button>
  </div>
</template>

<style scoped>
div > p {
  flex: 1;
}
</style>
