<script setup lang="ts">
import { ref } from 'vue'
import type { LabView } from '#shared/contract/laboratory'
import MarkdownText from '../../ui/MarkdownText.vue'
import LabDialog from './LabDialog.vue'
import LabScores from './LabScores.vue'

defineProps<{ view: LabView }>()
const changing = ref(false)
</script>

<template>
  <section class="card stack tight" :aria-label="view.lab.name">
    <header class="row spread">
      <h2>{{ view.lab.name }}</h2>
      <button class="button small" @click="changing = true">{{ view.id ? 'Change' : 'Describe it' }}</button>
    </header>
    <p v-if="!view.id" class="muted">A standard laboratory, until you describe it or a season improves it.</p>
    <LabScores :view />
    <p v-if="view.reputationXp" class="muted small">
      Its Aesthetics is worth {{ view.reputationXp }} xp in a fitting Reputation.
    </p>
    <template v-if="view.traits.length">
      <h3>Virtues and Flaws</h3>
      <p v-for="(trait, place) in view.traits" :key="place" :title="trait.line">
        {{ trait.label }} <span class="tag plain">{{ trait.sort }}</span><br />
        <span class="muted small">{{ trait.gives || trait.line }}</span>
      </p>
    </template>
    <MarkdownText v-if="view.lab.notes" :text="view.lab.notes" />
    <LabDialog v-if="changing" :view @close="changing = false" />
  </section>
</template>

<style scoped>
h3,
:deep(h3) {
  margin-top: 8px;
}
</style>
