<!-- How a source differs from what it brought before, with what it no longer has. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Choice, SourceReview } from '#shared/contract/imports'
import { useCard, verdictsOf } from './card'
import VerdictNote from './VerdictNote.vue'

const { review } = defineProps<{ review: SourceReview }>()
const { choose } = useCard()

const changed = computed(() => verdictsOf(review).filter(({ differences }) => differences?.length))
const added = computed(() => verdictsOf(review).filter(({ fate }) => fate === 'new').length)
const answerAll = (choice: Choice): void =>
  choose(
    Object.fromEntries(
      [...changed.value, ...review.gone].flatMap(({ question }) =>
        question ? [[question.key, choice]] : [],
      ),
    ),
  )
</script>

<template>
  <section
    v-if="changed.length || review.gone.length"
    class="stack tight changes"
    aria-label="Differences from the saga"
  >
    <div class="row">
      <b>{{ added }} added, {{ changed.length }} changed, {{ review.gone.length }} gone</b>
      <button class="button small push" @click="answerAll('take')">Take every difference</button>
      <button class="button small" @click="answerAll('leave')">Take only what is added</button>
    </div>
    <h3 v-if="review.gone.length">No longer in the source</h3>
    <VerdictNote v-for="(verdict, at) in review.gone.slice(0, 200)" :key="at" class="gone" :verdict />
    <p v-if="review.gone.length > 200" class="muted">…and {{ review.gone.length - 200 }} more.</p>
  </section>
</template>

<style scoped>
.changes {
  padding: 8px 12px;
  border-radius: var(--radius);
  background: var(--band);
}
.changes .gone {
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
}
</style>
