<!-- A handout's Markdown, as a wiki or a browser shows it. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { rendered } from '../../markdown'

const LINES = 250

const { markdown } = defineProps<{ markdown: string }>()
const whole = ref(false)
const lines = computed(() => markdown.split('\n'))
// The page has a first heading of its own.
const html = computed(() =>
  rendered(
    lines.value
      .slice(0, whole.value ? undefined : LINES)
      .join('\n')
      .replace(/^#/gm, '##'),
  ),
)
</script>

<template>
  <div class="card prose" role="group" aria-label="The handout’s words" tabindex="0" v-html="html" />
  <button v-if="!whole && lines.length > LINES" class="button" @click="whole = true">Show the rest</button>
</template>

<style scoped>
.prose {
  max-width: none;
  overflow-x: auto;
}
.prose :deep(h2) {
  font-size: 26px;
}
.prose :deep(h3) {
  margin-top: 20px;
  font-size: 21px;
}
.prose :deep(h4) {
  margin-block: 16px 0;
}
.prose :deep(h4 + *) {
  margin-top: 2px;
}
.prose :deep(p) {
  max-width: 90ch;
}
.prose :deep(table) {
  border-collapse: collapse;
  font: 13px/1.35 var(--font);
}
.prose :deep(:is(th, td)) {
  padding: 3px 12px 3px 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
  vertical-align: top;
  overflow-wrap: normal;
}
.prose :deep(hr) {
  margin-block: 28px;
  border: 0;
  border-top: 3px double var(--line-strong);
}
.button {
  align-self: start;
}
</style>
