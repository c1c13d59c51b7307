<script setup lang="ts">
import { type Example, OWN, type RuleView } from '#shared/contract/workshop'
import { settingIn } from '#shared/settings-words'
import { listed } from '#shared/words'
import TotalValue from '../../ui/TotalValue.vue'
import { useSaga } from '../../stores/saga'

defineProps<{ rule: RuleView; example?: Example }>()
defineEmits<{ on: []; off: [] }>()
const saga = useSaga()
</script>

<template>
  <section class="rule" :aria-label="rule.title">
    <div class="stack tight">
      <div class="row">
        <h3>{{ rule.title }}</h3>
        <span class="tag" :class="{ plain: !rule.on }">{{ rule.on ? 'in force' : 'off' }}</span>
      </div>
      <p>{{ rule.summary }}</p>
      <p v-if="rule.ours" class="muted">How the app reads it: {{ rule.ours }}</p>
      <p v-if="rule.excludes.length" class="muted">Cannot be in force with {{ listed(rule.excludes) }}.</p>
      <p v-if="rule.unusable" class="warn">Not for this edition. {{ rule.unusable }}</p>
      <template v-if="rule.on && rule.pack.id !== OWN">
        <p v-for="field in rule.fields" :key="field.key">
          <span class="muted">{{ field.label }}:</span> {{ settingIn(field, rule.settings) }}
        </p>
        <p v-if="rule.asks" class="muted">Each character’s Edit form now has “{{ rule.asks }}”.</p>
      </template>
      <ul v-if="rule.history.length" class="bare-list row muted small" aria-label="History">
        <li v-for="({ season, on }, place) in rule.history" :key="place">
          {{ !on ? 'Repealed' : rule.history[place - 1]?.on ? 'Changed' : 'Adopted' }} in
          {{ saga.label(season) }}.
        </li>
      </ul>
    </div>
    <div>
      <div v-if="example" class="example small" role="group" aria-label="Example">
        <p class="muted">{{ example.of }}</p>
        <template v-for="(shown, state) in { Off: example.off, On: example.on }" :key="state">
          <b>{{ state }}</b>
          <span v-if="typeof shown === 'string'">{{ shown }}</span>
          <span v-else><TotalValue :total="shown" /></span>
        </template>
      </div>
    </div>
    <div class="stack tight">
      <button v-if="!rule.on" class="button" :disabled="Boolean(rule.unusable)" @click="$emit('on')">
        Switch on…
      </button>
      <button v-else-if="rule.fields.length" class="button" @click="$emit('on')">Change…</button>
      <button v-if="rule.on" class="button" @click="$emit('off')">Switch off…</button>
    </div>
  </section>
</template>

<style scoped>
.rule {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 110px;
  align-items: start;
  gap: 24px;
  padding: 12px 0;
  border-top: 1px solid var(--line);
}
.rule:last-child {
  padding-bottom: 2px;
}
.example {
  display: grid;
  grid-template-columns: 26px minmax(0, 1fr);
  align-items: baseline;
  gap: 3px 8px;
  padding: 8px 10px;
  border-radius: var(--radius);
  background: var(--page);
}
.example > p {
  grid-column: span 2;
}
</style>
