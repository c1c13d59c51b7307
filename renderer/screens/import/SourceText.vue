<!-- The source with the line numbers that warnings name. It can be edited and read again. -->
<script setup lang="ts">
import { computed, ref } from 'vue'

const { text, unread } = defineProps<{ text: string; unread: { line: number }[] }>()
const emit = defineEmits<{ edit: [text: string] }>()

const lines = computed(() => text.split('\n', 3000))
const marked = computed(() => new Set(unread.map(({ line }) => line)))
const draft = ref<string>()

const readAgain = (): void => {
  emit('edit', draft.value ?? text)
  draft.value = undefined
}
</script>

<template>
  <div class="stack tight source">
    <div class="row">
      <h3>As given</h3>
      <button v-if="draft === undefined" class="button small push" @click="draft = text">
        Edit the text
      </button>
      <template v-else>
        <button class="button small push" @click="draft = undefined">Cancel</button>
        <button class="button small primary" @click="readAgain">Read again</button>
      </template>
    </div>
    <textarea
      v-if="draft !== undefined"
      v-model="draft"
      rows="26"
      aria-label="The text as given"
      spellcheck="false"
    />
    <ol v-else class="small" tabindex="0" aria-label="The text as given">
      <li v-for="(line, at) in lines" :key="at" :class="{ unread: marked.has(at + 1) }">{{ line }}</li>
    </ol>
  </div>
</template>

<style scoped>
.source {
  position: sticky;
  top: 8px;
}
ol {
  max-height: 72vh;
  padding: 8px 8px 8px 44px;
  overflow: auto;
  border-radius: var(--radius);
  background: var(--band);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
li::marker {
  color: var(--muted);
}
.unread {
  background: var(--warn-soft);
}
</style>
