<!-- The passages of her rulebooks that bear on some words, beside whatever screen is open. -->
<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { onMounted, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Question } from '#shared/contract/shelf'
import { citation } from '#shared/rulebooks'
import { call } from '../client'
import { toastError } from '../commands'
import { rendered } from '../markdown'
import WhereToGetBooks from '../parts/shelf/WhereToGetBooks.vue'

const { question } = defineProps<{ question: Question }>()
const emit = defineEmits<{ close: [] }>()
const field = useTemplateRef('field')
const searching = ref(false)
const asked = shallowRef(question)
watch(
  () => question,
  (now) => (asked.value = now),
)

// The shelf is no part of the saga, so its answers are not kept with the saga's.
const found = computedAsync(() => call('shelf.explain', asked.value), undefined, {
  evaluating: searching,
  onError: toastError,
})

const opener = document.activeElement
onMounted(() => field.value?.focus())
onUnmounted(() => opener instanceof HTMLElement && opener.focus())
</script>

<template>
  <aside
    class="stack no-print"
    aria-label="Rulebooks"
    :aria-busy="searching"
    @keydown.esc.stop="emit('close')"
  >
    <div class="row">
      <input
        ref="field"
        :value="asked.typed ? asked.words : (found?.source?.heading ?? asked.words)"
        type="text"
        maxlength="200"
        aria-label="Look up"
        placeholder="A rule, a spell or a Virtue"
        @input="asked = { words: ($event.target as HTMLInputElement).value, typed: true }"
      />
      <button class="button quiet" aria-label="Close the rulebooks" type="button" @click="emit('close')">
        ×
      </button>
    </div>
    <p v-if="found?.source && (!asked.typed || !found.passages.length)">
      <b>{{ found.source.heading }}</b> is in {{ citation(found.source) }}.
    </p>
    <WhereToGetBooks v-if="found?.isEmpty" />
    <p v-else-if="found && asked.words && !found.passages.length" class="muted" role="status">
      Nothing in your rulebooks has those words.
    </p>
    <details
      v-for="({ book, chapter, heading, text }, place) in found?.passages"
      :key="`${place} ${book} ${heading}`"
      :open="!place"
    >
      <summary>
        <b>{{ heading }}</b>
        <span class="muted small">{{ [book, chapter].filter(Boolean).join(' · ') }}</span>
      </summary>
      <div class="prose" v-html="rendered(text)" />
    </details>
    <RouterLink to="/rulebooks" class="small">{{
      found?.isEmpty ? 'Add your books' : 'Your rulebooks'
    }}</RouterLink>
  </aside>
</template>

<style scoped>
aside {
  width: clamp(300px, 30vw, 480px);
  padding: 10px 16px 24px;
  overflow: auto;
  border-left: 1px solid var(--line);
  background: var(--card);
}

aside > * {
  flex-shrink: 0;
}

input {
  flex: 1;
  min-width: 0;
}

summary {
  cursor: pointer;
}

summary > span {
  display: block;
  margin-left: 1.1em;
}

.prose {
  margin-top: 6px;
  overflow-wrap: anywhere;
}
</style>
