<!-- Broken rules and clashes, as sentences or as an entry's warnings. Shows nothing when there are none. -->
<script setup lang="ts">
import { computed } from 'vue'
import { sectionAbout } from '#shared/rule-sections'
import LookUp from './LookUp.vue'

const { warnings } = defineProps<{
  warnings: readonly (string | { text: string })[]
  /** The work that they are about, whose rule stands behind any that names none. */
  within?: string
}>()
const sentences = computed(() => new Set(warnings.map((one) => (typeof one === 'string' ? one : one.text))))
</script>

<template>
  <ul v-if="sentences.size" class="bare-list warn">
    <li v-for="sentence in sentences" :key="sentence">
      <span aria-hidden="true">⚠︎</span
      ><span>{{ sentence }}<LookUp v-if="within || sectionAbout(sentence)" :words="sentence" :within /></span>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  gap: 6px;
}
li + li {
  margin-top: 4px;
}
</style>
