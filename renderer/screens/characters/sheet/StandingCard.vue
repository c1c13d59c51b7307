<!-- What others have heard of a character. -->
<script setup lang="ts">
import type { Sheet } from '#shared/views/sheet'
import XpBar from '../../../ui/XpBar.vue'
import RecordButton from '../../../parts/body/RecordButton.vue'

defineProps<{ sheet: Sheet }>()
</script>

<template>
  <section v-if="sheet.reputations.length" class="card">
    <h2>Reputations</h2>
    <ul class="bare-list">
      <li v-for="one in sheet.reputations" :key="one.content + one.type">
        <span class="name"
          >{{ one.content }} <span class="muted small">{{ one.type }}</span></span
        >
        <b>{{ one.score }}</b>
        <XpBar :progress="one" unit="deeds" />
        <RecordButton
          :aria-label="`Change the Reputation ${one.content}`"
          :title="`${sheet.name}’s Reputation`"
          :event="{ kind: 'reputation', who: sheet.id, content: one.content, type: one.type, deeds: 1 }"
          >+</RecordButton
        >
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 5px 4px;
  border-bottom: 1px solid var(--line);
}
.name {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
